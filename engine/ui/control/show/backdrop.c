#include "ui/control/show/backdrop.h"

#include "core/point.h"
#include "ui/control/show/dots.h"

enum {
    PADDING = 3,    /* columns between the text and its frame */
    LEAST_WALL = 3, /* columns on each side, the frame among them, without which there is no backdrop */
    STONE_WIDTH = 9,
    STONE_HEIGHT = 4,
    TORCH_WIDTH = 7,
    TORCH_HEIGHT = 14,
    TORCH_REACH = 15, /* dots at which a light has fallen to half */
    FIRE_REACH = 24
};

static const char TORCH[TORCH_HEIGHT][TORCH_WIDTH + 1] = {
    "   1   ", //
    "   11  ", //
    "  121  ", //
    " 11221 ", //
    " 12321 ", //
    " 23432 ", //
    " 24542 ", //
    "iiiiiii", //
    " i3i3i ", //
    "  iii  ", //
    "   i   ", //
    "   i   ", //
    "  iii  ", //
    "   i   ", //
};

static const Point FLAME = {3, 5};
static const Rgb COLD_STONE = 0x30364a;
static const Rgb WARM_STONE = 0xb8703c;

typedef struct {
    Point lights[2];
    int light_count, reach;
    bool torches;
    Rgb dark;
} Wall;

/* How much light the stone at a dot gives back, in 255. Each course is shifted, and each stone has its own
 * tone. */
static int stone_at(Point dot) {
    int course = dot.y / STONE_HEIGHT;
    int along = dot.x + course % 2 * STONE_WIDTH / 2 + (int)(color_noise(0, course, 0) % 3);
    if (dot.y % STONE_HEIGHT == STONE_HEIGHT - 1 || along % STONE_WIDTH == 0) {
        return 70;
    }
    int tone = color_noise(along / STONE_WIDTH, course, 1) / 4;
    int grain = color_noise(dot.x, dot.y, 2) / 12;
    return 140 + tone + grain + (dot.y % STONE_HEIGHT == 0 ? 24 : 0);
}

static Rgb dot_color(const Wall *wall, Point dot) {
    int light = 0;
    for (int i = 0; i < wall->light_count; i++) {
        Point from = {dot.x - wall->lights[i].x, dot.y - wall->lights[i].y};
        Point part = {from.x + FLAME.x, from.y + FLAME.y};
        if (wall->torches && area_contains((Area){0, 0, TORCH_WIDTH, TORCH_HEIGHT}, part) &&
            TORCH[part.y][part.x] != ' ') {
            return TORCH[part.y][part.x] == 'i' ? color_mix(dots_color('i'), wall->dark, 190)
                                                : dots_color(TORCH[part.y][part.x]);
        }
        int reach = wall->reach * wall->reach;
        int share = 255 * reach / (reach + from.x * from.x + from.y * from.y);
        light += share * share / 255;
    }
    light = int_min(light, 255);
    Rgb stone = color_mix(COLD_STONE, WARM_STONE, int_min(255, 2 * light));
    return color_mix(wall->dark, stone, stone_at(dot) * (80 + light * 90 / 255) / 255);
}

static Area grown(Area area, int columns, int rows) {
    return (Area){area.x - columns, area.y - rows, area.width + 2 * columns, area.height + 2 * rows};
}

void backdrop_paint(Frame *frame, const Point *fire) {
    int padding = int_min(PADDING, frame->body.x - LEAST_WALL);
    if (padding < 1) {
        return;
    }
    Area status = grown(frame->status, padding, 0);
    Area card = area_overlap(grown(frame->body, padding, 1), (Area){0, 1, frame->width, frame->foot - 2});
    if (frame->pages > 1 || (status.height > 0 && card.y + card.height >= status.y)) {
        card.height = frame->foot - card.y;
    }
    int inset = frame->width / 12;
    int level = frame->foot * 3 / 4;
    Wall wall = {.lights = {fire ? *fire : (Point){inset, level}, {frame->width - 1 - inset, level}},
                 .light_count = fire ? 1 : 2,
                 .reach = fire ? FIRE_REACH : TORCH_REACH + inset / 2,
                 .torches = !fire && inset + TORCH_WIDTH < card.x,
                 .dark = frame->palette.colors[COLOR_BACKGROUND]};
    Area rim = grown(card, 1, 1);
    Rgb edge = color_mix(wall.dark, frame->palette.colors[COLOR_ACCENT], 70);
    for (int y = 0; y < frame->foot; y++) {
        for (int x = 0; x < frame->width; x++) {
            Point place = {x, y};
            if (area_contains(card, place) || area_contains(status, place)) {
                continue;
            }
            Cell *cell = frame_cell(frame, x, y);
            if (area_contains(rim, place)) {
                *cell = (Cell){.glyph = dots_rim(rim, place), .fg = edge, .bg = wall.dark};
            } else {
                dots_set(cell, dot_color(&wall, (Point){x, 2 * y}), dot_color(&wall, (Point){x, 2 * y + 1}));
            }
        }
    }
}
