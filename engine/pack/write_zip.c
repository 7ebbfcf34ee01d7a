#include "pack/write_zip.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <zip.h>

#include "pack/paths.h"

enum { FIRST_DOS_DATE = 1 << 5 | 1 }; /* 1 January 1980 */

static bool unwritable(const char *path, zip_error_t *cause, PackError *error) {
    return pack_fail(error, "unwritable", "%s: cannot be written: %s", path, zip_error_strerror(cause));
}

/* Takes over `bytes`. */
static bool add_entry(zip_t *zip, const char *name, char *bytes, size_t size) {
    if (size == 0) { /* libzip never frees an empty buffer. */
        free(bytes);
        bytes = NULL;
    }
    zip_source_t *contents = pack_allocated(zip_source_buffer(zip, bytes, size, true));
    zip_int64_t added = zip_file_add(zip, name, contents, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(contents);
        return false;
    }
    zip_uint64_t entry = (zip_uint64_t)added;
    return zip_file_set_dostime(zip, entry, 0, FIRST_DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, entry, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16) == 0;
}

bool pack_write_zip(const PackSource *source, const char *wrapping, const char *path, PackError *error) {
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, &code);
    if (!zip) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        unwritable(path, &cause, error);
        zip_error_fini(&cause);
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < pack_file_count(source); i++) {
        const char *name = pack_file_name(source, i);
        if (pack_has_ending(name, ".zip"))
            continue;
        size_t size = 0;
        char *bytes = pack_read_bytes(source, name, &size, error), *entry = pack_join(wrapping, name);
        ok = bytes && (add_entry(zip, entry, bytes, size) || unwritable(path, zip_get_error(zip), error));
        free(entry);
    }
    ok = ok && (zip_close(zip) == 0 || unwritable(path, zip_get_error(zip), error));
    if (!ok)
        zip_discard(zip);
    return ok;
}
