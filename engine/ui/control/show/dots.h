/* Drawing with characters: boxes, and pictures in square dots, two to a cell. */
#ifndef CRESSET_UI_CONTROL_SHOW_DOTS_H
#define CRESSET_UI_CONTROL_SHOW_DOTS_H

#include "view/frame.h"

static inline Rgb dots_get(const Cell *cell, bool lower) {
    return !lower && cell->glyph == U'▀' ? cell->fg : cell->bg;
}

static inline void dots_set(Cell *cell, Rgb upper, Rgb lower) {
    *cell = (Cell){.glyph = upper == lower ? ' ' : U'▀', .fg = upper, .bg = lower};
}

/* The colour of a character of a picture: '1' to '5' are fire, ever hotter, and 'i' is iron. */
static inline Rgb dots_color(char part) {
    static const Rgb FLAMES[] = {0xb8321c, 0xe8641e, 0xf8a030, 0xffd968, 0xfff6d0};
    return part == 'i' ? 0x6a5f5c : FLAMES[part - '1'];
}

/* The character at `place` of a box drawn along the inside of `area`. */
static inline uint32_t dots_rim(Area area, Point place) {
    static const uint32_t GLYPHS[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    return GLYPHS[(place.y > area.y) + (place.y == area.y + area.height - 1)]
                 [(place.x > area.x) + (place.x == area.x + area.width - 1)];
}

#endif
