/* Writing a pack as a zip. */
#ifndef CRESSET_PACK_WRITE_ZIP_H
#define CRESSET_PACK_WRITE_ZIP_H

#include "pack/source.h"

/* Writes the files of `source`, less any zips among them, inside one folder named `wrapping`. The same files
 * always give the same bytes. A file already at `path` is replaced only once the new one is whole. */
bool pack_write_zip(const PackSource *source, const char *wrapping, const char *path, PackError *error);

#endif
