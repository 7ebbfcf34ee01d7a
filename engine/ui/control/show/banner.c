#include "ui/control/show/banner.h"

#include "core/point.h"
#include "view/layout.h"

#include <string.h>

/* A cell holds two square dots, one above the other. */
enum {
    ROOM_COLUMNS = 16,
    ROOM_ROWS = 9,
    DOT_ROWS = 2 * ROOM_ROWS,
    NAME_ROWS = 7,
    NAME_GAP = 3,
    LIGHT_REACH = 34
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

static const char *const NAME[NAME_ROWS] = {
    " ### ####  ####  ###  ### #### #####", //
    "#    #   # #    #    #    #      #  ", //
    "#    #   # #    #    #    #      #  ", //
    "#    ####  ###   ##   ##  ###    #  ", //
    "#    # #   #       #    # #      #  ", //
    "#    #  #  #       #    # #      #  ", //
    " ### #   # #### ###  ###  ####   #  ", //
};

static const Rgb FLAMES[] = {0xb8321c, 0xe8641e, 0xf8a030, 0xffd968, 0xfff6d0};
static const Rgb IRON = 0x6a5f5c;
static const Point FIRE = {8, 9};

int banner_rows(int height) {
    return height < LAYOUT_MIN_HEIGHT ? 0 : ROOM_ROWS + 1 + (height - LAYOUT_MIN_HEIGHT) / 2;
}

static Rgb lit(Rgb color, Point dot) {
    int dx = dot.x - FIRE.x;
    int dy = dot.y - FIRE.y;
    int near = int_max(0, 255 - 255 * (dx * dx + dy * dy) / (LIGHT_REACH * LIGHT_REACH));
    int glare = 2000 / (40 + dx * dx + dy * dy);
    return color_mix(color, FLAMES[1], near * (near / 16 + glare) / 255);
}

static Rgb dot_color(Point dot, bool named, Rgb ground) {
    Point letter = {dot.x - ROOM_COLUMNS - NAME_GAP, dot.y - (DOT_ROWS - NAME_ROWS) / 2 - 1};
    if (named && area_contains((Area){0, 0, (int)strlen(NAME[0]), NAME_ROWS}, letter) &&
        NAME[letter.y][letter.x] == '#') {
        return color_mix(FLAMES[4], FLAMES[2], 60 + letter.y * 30);
    }
    char part = area_contains((Area){0, 0, ROOM_COLUMNS, DOT_ROWS}, dot) ? BASKET[dot.y][dot.x] : ' ';
    return part == ' ' ? lit(ground, dot) : part == 'i' ? IRON : FLAMES[part - '1'];
}

void banner_paint(Frame *frame) {
    int rows = banner_rows(frame->height);
    int whole = ROOM_COLUMNS + NAME_GAP + (int)strlen(NAME[0]);
    bool named = whole < frame->width;
    Point corner = {(frame->width - (named ? whole : ROOM_COLUMNS)) / 2, rows - ROOM_ROWS};
    for (int i = 0; rows > 0 && i < frame->width * frame->height; i++) {
        Cell *cell = &frame->cells[i];
        Point upper = {i % frame->width - corner.x, 2 * (i / frame->width - corner.y)};
        if (i / frame->width < rows) {
            cell->fg = dot_color(upper, named, cell->bg);
            cell->bg = dot_color((Point){upper.x, upper.y + 1}, named, cell->bg);
            cell->glyph = cell->fg == cell->bg ? ' ' : U'▀';
        } else {
            cell->bg = lit(cell->bg, upper);
        }
    }
}
