#include "view/draw.h"

#include "view/shade.h"
#include "view/text.h"

enum { SQUARE_FROM = 64, EDGE = 2 };

typedef struct {
    int low, high; /* both included */
} Span;

static void widen(Span *span, int position) {
    span->low = least(span->low, position);
    span->high = most(span->high, position);
}

/* The first of `size` cells to show on one axis. A map that fits stands still. Otherwise the camera keeps the
 * eye in the middle, but does not show the unexplored at the cost of the known. */
static int aim(Span whole, Span known, int eye, int size) {
    known = (Span){most(whole.low, known.low - EDGE), least(whole.high, known.high + EDGE)};
    widen(&known, eye);
    Span shown = whole.high - whole.low < size && eye >= whole.low && eye <= whole.high ? whole : known;
    if (shown.high - shown.low < size) {
        return shown.low - (size - (shown.high - shown.low + 1)) / 2;
    }
    return clamp(eye - size / 2, shown.low, shown.high - size + 1);
}

static FrameMap aim_camera(const Pen *pen, int height) {
    const ViewMap *map = pen->view->map;
    const LayoutOptions *options = pen->options;
    Span across = {map->viewer_x, map->viewer_x};
    Span down = {map->viewer_y, map->viewer_y};
    for (int i = 0; i < map->width * map->height; i++) {
        if (map->cells[i].tile) {
            widen(&across, map->left + i % map->width);
            widen(&down, map->top + i / map->width);
        }
    }
    for (int i = 0; i < map->thing_count; i++) {
        widen(&across, map->things[i].x);
        widen(&down, map->things[i].y);
    }
    FrameMap area = {.tile_width = options->square_tiles && options->width >= SQUARE_FROM ? 2 : 1,
                     .rows = height};
    area.columns = pen->width / area.tile_width;
    area.map_x = aim((Span){map->left, map->left + map->width - 1}, across, map->viewer_x, area.columns);
    area.map_y = aim((Span){map->top, map->top + map->height - 1}, down, map->viewer_y, area.rows);
    if (options->has_cursor && options->follow_cursor) {
        area.map_x = clamp(area.map_x, options->cursor.x - area.columns + 1, options->cursor.x);
        area.map_y = clamp(area.map_y, options->cursor.y - area.rows + 1, options->cursor.y);
    }
    return area;
}

static void put_tile(Frame *frame, int map_x, int map_y, Cell tile) {
    int x = 0;
    int y = 0;
    if (!frame_locate(frame, map_x, map_y, &x, &y)) {
        return;
    }
    if (map_x >= 0 && map_y >= 0) {
        tile.hit = (Hit){.kind = HIT_CELL, .x = map_x, .y = map_y};
    }
    for (int i = 0; i < frame->map.tile_width && frame_cell(frame, x + i, y); i++) {
        *frame_cell(frame, x + i, y) = tile;
        tile.glyph = ' ';
    }
}

static void draw_overlays(const Pen *pen) {
    const ViewMap *map = pen->view->map;
    const Palette *palette = &pen->view->palette;
    const LayoutOptions *options = pen->options;
    for (int i = 0; i < options->path_length; i++) {
        LayoutCell step = options->path[i];
        const MapThing *thing = map_thing(map, step.x, step.y);
        const MapTile *ground = map_tile(map, step.x, step.y);
        Cell tile = shade_cell(map, palette, step.x, step.y, thing);
        tile.bg = color_mix(tile.bg, palette->colors[COLOR_ACCENT], 44);
        if (!thing && (!ground || ground->kind == THING_NONE)) {
            tile.glyph = 0x2022;
            tile.fg = palette->colors[COLOR_ACCENT];
        }
        put_tile(pen->frame, step.x, step.y, tile);
    }
    if (options->has_cursor) {
        LayoutCell at = options->cursor;
        Cell tile = shade_cell(map, palette, at.x, at.y, map_thing(map, at.x, at.y));
        tile.fg = palette->colors[COLOR_BACKGROUND];
        tile.bg = palette->colors[COLOR_ACCENT];
        tile.flags = (uint8_t)((tile.flags | CELL_FOCUS) & ~CELL_FAINT);
        tile.glow = 0;
        put_tile(pen->frame, at.x, at.y, tile);
    }
}

void draw_map(Pen *pen, int height) {
    int top = most(pen->line, pen->first);
    int bottom = least(pen->line + height, pen->last);
    if (pen->frame && top < bottom) {
        const ViewMap *map = pen->view->map;
        const Palette *palette = &pen->view->palette;
        FrameMap area = aim_camera(pen, height);
        area.x = pen->x;
        area.y = pen->y + top - pen->first;
        area.map_y += top - pen->line;
        area.rows = bottom - top;
        pen->frame->map = area;
        for (int y = area.map_y; y < area.map_y + area.rows; y++) {
            for (int x = area.map_x; x < area.map_x + area.columns; x++) {
                put_tile(pen->frame, x, y, shade_cell(map, palette, x, y, NULL));
            }
        }
        for (int i = 0; i < map->thing_count; i++) {
            const MapThing *thing = &map->things[i];
            put_tile(pen->frame, thing->x, thing->y, shade_cell(map, palette, thing->x, thing->y, thing));
        }
        draw_overlays(pen);
    }
    for (int row = 0; row < height; row++) {
        pen->current.joined = row > 0;
        pen_newline(pen);
    }
}

static void draw_thing(Pen *pen, const MapThing *thing) {
    const LayoutOptions *options = pen->options;
    Style style = {.hit = {.kind = HIT_CELL, .x = thing->x, .y = thing->y}};
    if (options->has_cursor && options->cursor.x == thing->x && options->cursor.y == thing->y) {
        style.bg = pen_focus_color(pen);
    }
    Style glyph = style;
    glyph.fg = thing->color;
    pen_repeat(pen, 0, pen->width, ' ', style);
    pen_glyph(pen, 0, thing->glyph, glyph);
    int column = pen_clipped(pen, 2, pen->width - 2, thing->label, style);
    Style dim = style;
    dim.fg = COLOR_DIM;
    if (thing->detail && pen->width - column > 4) {
        int width = least(text_width(thing->detail), pen->width - column - 1);
        pen_clipped(pen, pen->width - width, width, thing->detail, dim);
    }
    pen_newline(pen);
    if (thing->max_hp > 0) {
        const char *figure = arena_format(pen->arena, "%d/%d", thing->hp, thing->max_hp);
        int width = text_width(figure);
        pen_repeat(pen, 0, pen->width, ' ', style);
        pen_bar(pen, 2, pen->width - 3 - most(width, 5), thing->hp, thing->max_hp, style);
        pen_text(pen, pen->width - width, figure, dim);
        pen_newline(pen);
    }
}

void draw_things(Pen *pen, int height) {
    const ViewMap *map = pen->view->map;
    int *order = arena_alloc(pen->arena, (size_t)map->thing_count * sizeof *order);
    int labelled = map_sort_things(map, order);
    int count = 0;
    for (int i = 0; i < labelled; i++) {
        if (map_visible(map, map->things[order[i]].x, map->things[order[i]].y)) {
            order[count++] = order[i];
        }
    }
    if (count == 0 || height < 2) {
        return;
    }
    int end = pen->line + height;
    draw_heading(pen, "In view");
    for (int i = 0; i < count; i++) {
        const MapThing *thing = &map->things[order[i]];
        if (pen->line + (thing->max_hp > 0 ? 2 : 1) + (i + 1 < count) > end) {
            pen_paragraph(pen, 2, arena_format(pen->arena, "and %d more", count - i),
                          (Style){.fg = COLOR_DIM});
            return;
        }
        draw_thing(pen, thing);
    }
}
