#include "ui/control/show/banner.h"

#include "core/point.h"
#include "ui/control/show/dots.h"
#include "view/layout.h"

enum {
    ROOM_COLUMNS = 16,
    ROOM_ROWS = 9,
    DOT_ROWS = 2 * ROOM_ROWS,
    NAME_ROWS = 7,
    NAME_COLUMNS = 36,
    NAME_GAP = 3,
    WHOLE_COLUMNS = ROOM_COLUMNS + NAME_GAP + NAME_COLUMNS,
    LIGHT_REACH = 13
};

static const char BASKET[DOT_ROWS][ROOM_COLUMNS + 1] = {
    "        1       ", //
    "   2    11      ", //
    "       121   2  ", //
    "    1  1221     ", //
    "    11 12221    ", //
    "   121123321 1  ", //
    "   12222333211  ", //
    "  122333433221  ", //
    "  123344443321  ", //
    " i123445544321i ", //
    " iiiiiiiiiiiiii ", //
    "  i3i44i54i4i3i ", //
    "  i2i33i43i3i2i ", //
    "   ii22i22i2ii  ", //
    "    iiiiiiiii   ", //
    "       iii      ", //
    "        i       ", //
    "      iiiii     ", //
};

static const char NAME[NAME_ROWS][NAME_COLUMNS + 1] = {
    " ### ####  ####  ###  ### #### #####", //
    "#    #   # #    #    #    #      #  ", //
    "#    #   # #    #    #    #      #  ", //
    "#    ####  ###   ##   ##  ###    #  ", //
    "#    # #   #       #    # #      #  ", //
    "#    #  #  #       #    # #      #  ", //
    " ### #   # #### ###  ###  ####   #  ", //
};

static const Point FIRE = {8, 9};

int banner_rows(int width, int height) {
    return width <= WHOLE_COLUMNS || height < LAYOUT_MIN_HEIGHT
               ? 0
               : ROOM_ROWS + 1 + (height - LAYOUT_MIN_HEIGHT) / 2;
}

static Rgb lit(Rgb color, Point dot) {
    int dx = dot.x - FIRE.x;
    int dy = dot.y - FIRE.y;
    int near = int_max(0, 255 - 255 * (dx * dx + dy * dy) / (LIGHT_REACH * LIGHT_REACH));
    int glare = 2000 / (40 + dx * dx + dy * dy);
    return color_mix(color, dots_color('2'), near * glare / 255);
}

static Rgb dot_color(Point dot, Rgb ground) {
    Point letter = {dot.x - ROOM_COLUMNS - NAME_GAP, dot.y - (DOT_ROWS - NAME_ROWS) / 2 - 1};
    if (area_contains((Area){0, 0, NAME_COLUMNS, NAME_ROWS}, letter) && NAME[letter.y][letter.x] == '#') {
        return color_mix(dots_color('5'), dots_color('3'), 60 + letter.y * 30);
    }
    char part = area_contains((Area){0, 0, ROOM_COLUMNS, DOT_ROWS}, dot) ? BASKET[dot.y][dot.x] : ' ';
    return part == ' ' ? lit(ground, dot) : dots_color(part);
}

/* The cell where the basket's picture begins. */
static Point corner_of(const Frame *frame) {
    return (Point){(frame->width - WHOLE_COLUMNS) / 2, banner_rows(frame->width, frame->height) - ROOM_ROWS};
}

Point banner_fire(const Frame *frame) {
    Point corner = corner_of(frame);
    return (Point){corner.x + FIRE.x, 2 * corner.y + FIRE.y};
}

void banner_paint(Frame *frame) {
    Point corner = corner_of(frame);
    for (int i = 0; i < frame->width * banner_rows(frame->width, frame->height); i++) {
        Cell *cell = &frame->cells[i];
        Point upper = {i % frame->width - corner.x, 2 * (i / frame->width - corner.y)};
        dots_set(cell, dot_color(upper, dots_get(cell, false)),
                 dot_color((Point){upper.x, upper.y + 1}, dots_get(cell, true)));
    }
}
