#include "game/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

void game_clean_text(char *text) {
    char *kept = text;
    const char *end = text + strlen(text);
    while (text < end) {
        utf8proc_int32_t point = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &point);
        if (length > 0 && (point == '\n' || utf8proc_category(point) != UTF8PROC_CATEGORY_CC)) {
            memmove(kept, text, (size_t)length);
            kept += length;
        } else {
            *kept++ = *text == '\t' ? ' ' : '?';
        }
        text += length > 0 ? length : 1;
    }
    *kept = '\0';
}

bool game_fail(GameError *error, const char *code, const char *format, ...) {
    /* The arguments may point into the message that this one replaces. */
    GameError next = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    game_clean_text(next.message);
    *error = next;
    return false;
}
