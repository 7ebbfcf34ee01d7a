#include "view/color.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Rgb rgb;
} NAMED[COLOR_COUNT] = {
    [COLOR_DEFAULT] = {"", 0xd9d4c7},      [COLOR_BACKGROUND] = {"background", 0x0e0f14},
    [COLOR_PANEL] = {"panel", 0x171922},   [COLOR_TEXT] = {"text", 0xd9d4c7},
    [COLOR_DIM] = {"dim", 0x8b8d9b},       [COLOR_TITLE] = {"title", 0xf4d9a0},
    [COLOR_ACCENT] = {"accent", 0xf0a848}, [COLOR_GOOD] = {"good", 0x84c878},
    [COLOR_BAD] = {"bad", 0xec6a5e},       [COLOR_WARN] = {"warn", 0xeab84e},
    [COLOR_GOLD] = {"gold", 0xf7d358},     [COLOR_MAGIC] = {"magic", 0xb79cf5},
};

Palette color_palette(void) {
    Palette palette;
    for (int i = 0; i < COLOR_COUNT; i++) {
        palette.colors[i] = NAMED[i].rgb;
    }
    return palette;
}

Color color_parse(const char *text) {
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && text[7] == '\0') {
        return COLOR_RGB(strtoul(text + 1, NULL, 16));
    }
    for (Color color = 1; color < COLOR_COUNT; color++) {
        if (strcmp(text, NAMED[color].name) == 0) {
            return color;
        }
    }
    return COLOR_DEFAULT;
}

const char *color_name(Color color) {
    return NAMED[color].name;
}

Rgb color_resolve(const Palette *palette, Color color, Color fallback) {
    Color chosen = color == COLOR_DEFAULT ? fallback : color;
    return chosen < COLOR_COUNT ? palette->colors[chosen] : chosen & 0xffffff;
}

Rgb color_mix(Rgb from, Rgb to, int amount) {
    Rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int start = (int)(from >> shift & 255);
        int end = (int)(to >> shift & 255);
        mixed |= (Rgb)(start + (end - start) * amount / 255) << shift;
    }
    return mixed;
}

int color_brightness(Rgb color) {
    return (int)((color >> 16 & 255) * 77 + (color >> 8 & 255) * 150 + (color & 255) * 29) / 256;
}

int color_noise(int x, int y, uint32_t layer) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U ^ layer * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (int)(bits >> 24);
}
