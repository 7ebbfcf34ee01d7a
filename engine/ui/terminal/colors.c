#include "ui/terminal/colors.h"

static int channel(Rgb color, int index) {
    return (int)(color >> (16 - 8 * index) & 255);
}

int terminal_color_of_256(Rgb color) {
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    int mean = (channel(color, 0) + channel(color, 1) + channel(color, 2)) / 3;
    int grey = mean > 238 ? 23 : (mean - 3) / 10;
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int i = 0; i < 3; i++) {
        int value = channel(color, i);
        int level = value < 115 ? value >= 48 : (value - 35) / 40;
        cube = cube * 6 + level;
        cube_error += (value - LEVELS[level]) * (value - LEVELS[level]);
        grey_error += (value - 8 - 10 * grey) * (value - 8 - 10 * grey);
    }
    return cube_error <= grey_error ? 16 + cube : 232 + grey;
}

int terminal_color_of_8(Rgb color) {
    int low = 255;
    int high = 0;
    for (int i = 0; i < 3; i++) {
        low = channel(color, i) < low ? channel(color, i) : low;
        high = channel(color, i) > high ? channel(color, i) : high;
    }
    if ((high - low) * 4 <= high) {
        return TERMINAL_OWN_COLOR;
    }
    int hue = 0;
    for (int i = 0; i < 3; i++) {
        hue |= (channel(color, i) * 2 > low + high) << i;
    }
    return hue;
}

int terminal_color_direct(Rgb color) {
    return (int)(color < 0x100 ? color | 0x100 : color);
}
