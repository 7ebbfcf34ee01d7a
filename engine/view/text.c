#include "view/text.h"

#include "view/arena.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, NON_JOINER = 0x200c, JOINER = 0x200d };

static bool is_hidden(utf8proc_int32_t glyph) {
    utf8proc_category_t category = utf8proc_category(glyph);
    /* The joiners are spelling in some scripts. Other format characters could disguise or reorder text. */
    return category == UTF8PROC_CATEGORY_CC ||
           (category == UTF8PROC_CATEGORY_CF && glyph != NON_JOINER && glyph != JOINER);
}

uint32_t text_next(const char **text, const char *end) {
    while (*text < end) {
        utf8proc_int32_t glyph = (unsigned char)**text;
        if (glyph >= ' ' && glyph < 0x7f) {
            ++*text;
            return (uint32_t)glyph;
        }
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, end - *text, &glyph);
        if (length < 1) {
            ++*text;
            return REPLACEMENT;
        }
        *text += length;
        if (glyph == '\n' || glyph == 0x2028 || glyph == 0x2029) {
            return '\n';
        }
        if (glyph == '\t') {
            return ' ';
        }
        if (!is_hidden(glyph)) {
            return (uint32_t)glyph;
        }
    }
    return 0;
}

int text_glyph_width(uint32_t glyph) {
    return glyph >= ' ' && glyph < 0x7f ? 1 : utf8proc_charwidth((utf8proc_int32_t)glyph);
}

static int measure(const char *text, bool flat) {
    if (!text) {
        return 0;
    }
    const char *end = text + strlen(text);
    int widest = 0;
    int width = 0;
    for (uint32_t glyph = text_next(&text, end); glyph; glyph = text_next(&text, end)) {
        width += glyph == '\n' ? 1 : text_glyph_width(glyph);
        width = glyph == '\n' && !flat ? 0 : width;
        widest = width > widest ? width : widest;
    }
    return widest;
}

int text_width(const char *text) {
    return measure(text, false);
}

int text_flat_width(const char *text) {
    return measure(text, true);
}

char *text_clean(const char *text) {
    size_t length = strlen(text);
    const char *end = text + length;
    utf8proc_uint8_t *clean = arena_checked(malloc(length * 3 + 1)); /* a bad byte grows to three */
    utf8proc_uint8_t *out = clean;
    for (uint32_t glyph = text_next(&text, end); glyph; glyph = text_next(&text, end)) {
        out += utf8proc_encode_char((utf8proc_int32_t)glyph, out);
    }
    *out = '\0';
    return (char *)clean;
}

/* Whether a line may end between two characters, neither of which is a space. */
static bool may_break(uint32_t before, uint32_t after) {
    if (text_glyph_width(after) == 0) {
        return false;
    }
    utf8proc_category_t next = utf8proc_category((utf8proc_int32_t)after);
    if (before == '-' || before == 0x2014) {
        return next == UTF8PROC_CATEGORY_LL || next == UTF8PROC_CATEGORY_LU;
    }
    return (text_glyph_width(before) == 2 || text_glyph_width(after) == 2) && next != UTF8PROC_CATEGORY_PO &&
           next != UTF8PROC_CATEGORY_PE &&
           utf8proc_category((utf8proc_int32_t)before) != UTF8PROC_CATEGORY_PS;
}

/* Reads one character without measuring the whole text, which would make wrapping it quadratic. */
static uint32_t read_on(const char **text) {
    uint32_t glyph = 0;
    while (!glyph && **text) {
        const char *end = *text + 1;
        while (end - *text < 4 && (*end & 0xc0) == 0x80) {
            end++;
        }
        glyph = text_next(text, end);
    }
    return glyph;
}

/* Where the next line starts after a break at `text`, or NULL if only spaces are left. */
static const char *after_break(const char *text) {
    const char *next = text;
    uint32_t glyph = read_on(&next);
    while (glyph == ' ') {
        text = next;
        glyph = read_on(&next);
    }
    if (glyph == '\n') {
        return *next ? next : NULL;
    }
    return glyph ? text : NULL;
}

const char *text_wrap(const char *text, int width, const char **rest) {
    const char *best = NULL;
    uint32_t previous = 0;
    int used = 0;
    for (const char *next = text;;) {
        const char *here = next;
        uint32_t glyph = read_on(&next);
        if (glyph == 0 || glyph == '\n') {
            *rest = *next ? next : NULL;
            return here;
        }
        if (previous && previous != ' ' && (glyph == ' ' || may_break(previous, glyph))) {
            best = here;
        }
        int columns = text_glyph_width(glyph);
        if (used > 0 && columns > 0 && used + columns > width) {
            const char *end = best ? best : here;
            *rest = after_break(end);
            return end;
        }
        used += columns;
        previous = glyph;
    }
}

const char *text_key_label(const char *key) {
    static const char *const LABELS[][2] = {
        {"up", "↑"},       {"down", "↓"},      {"left", "←"},     {"right", "→"},     {"enter", "Enter"},
        {"escape", "Esc"}, {"space", "Space"}, {" ", "Space"},    {"tab", "Tab"},     {"backspace", "Bksp"},
        {"home", "Home"},  {"end", "End"},     {"delete", "Del"}, {"pageup", "PgUp"}, {"pagedown", "PgDn"},
    };
    for (size_t i = 0; i < sizeof LABELS / sizeof *LABELS; i++) {
        if (strcmp(key, LABELS[i][0]) == 0) {
            return LABELS[i][1];
        }
    }
    return key;
}
