#include "pack/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Messages quote names from strangers' archives, and end up on terminals and in JSON. */
static void make_printable(char *text) {
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (length < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            length = length < 0 ? 1 : length;
            memset(text, '?', (size_t)length);
        }
        text += length;
    }
}

bool pack_fail(PackError *error, const char *code, const char *format, ...) {
    *error = (PackError){.code = code};
    va_list values;
    va_start(values, format);
    vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    make_printable(error->message);
    return false;
}
