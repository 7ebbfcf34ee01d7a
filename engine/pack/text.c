#include "pack/text.h"

#include <string.h>
#include <utf8proc.h>

size_t pack_text_clean(char *bytes, size_t size) {
    size_t from = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0, to = 0;
    if (from == 0 && !memchr(bytes, '\r', size))
        return size;
    while (from < size) {
        char byte = bytes[from++];
        if (byte == '\r' && from < size && bytes[from] == '\n')
            from++;
        bytes[to++] = (char)(byte == '\r' ? '\n' : byte);
    }
    return to;
}

static void name_encoding(const unsigned char *text, size_t size, size_t at, PackError *error) {
    bool marked = size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
    if (marked || (text[at] == 0 && at < 2))
        pack_fail(error, "encoding", "the file is in UTF-16; save it as UTF-8");
    else if (text[at] == 0)
        pack_fail(error, "encoding", "the file holds a NUL byte, so it is not text; save it as UTF-8");
    else
        pack_fail(
            error, "encoding",
            "the byte 0x%02X is not UTF-8, so the file may be in Latin-1 or a Windows code page; save it "
            "as UTF-8",
            text[at]);
}

static void locate(const unsigned char *text, size_t at, PackError *error) {
    error->line = error->column = 1;
    for (size_t i = 0; i < at; i++) {
        error->line += text[i] == '\n';
        error->column = text[i] == '\n' ? 1 : error->column + ((text[i] & 0xc0) != 0x80);
    }
}

bool pack_text_check(const char *text, size_t size, PackError *error) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    for (size_t at = 0; at < size;) {
        if (bytes[at] > 0 && bytes[at] < 0x80) {
            at++;
            continue;
        }
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(size - at), &character);
        if (length < 0 || character == 0) {
            name_encoding(bytes, size, at, error);
            locate(bytes, at, error);
            return false;
        }
        at += (size_t)length;
    }
    return true;
}
