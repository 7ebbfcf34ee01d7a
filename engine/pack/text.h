/* Turning the bytes of a file, as editors save them, into text. */
#ifndef CRESSET_PACK_TEXT_H
#define CRESSET_PACK_TEXT_H

#include <stddef.h>

#include "pack/error.h"

/* Removes a UTF-8 byte-order mark, and turns CRLF and CR into LF, in place. Returns the new size. */
size_t pack_text_clean(char *bytes, size_t size);

/* Whether cleaned `text` is UTF-8 with no NUL. If not, `error` has the place and the likely encoding. Its
 * message does not name the file. */
bool pack_text_check(const char *text, size_t size, PackError *error);

#endif
