#include "ui/control/model/cursor.h"

#include "core/point.h"
#include "core/route.h"
#include "pack/paths.h"
#include "ui/control/model/bindings.h"
#include "ui/control/model/keys.h"
#include "ui/control/model/notice.h"
#include "ui/control/model/stack.h"

#include <stdlib.h>

static const ViewMap *map_of(Control *control) {
    return game_view(control->game)->map;
}

/* Each tile's number is what it costs, and 0 blocks the way. */
static Grid *known_ground(const ViewMap *map) {
    Grid *grid =
        grid_init(pack_allocated(malloc(grid_bytes(map->width, map->height))), map->width, map->height);
    for (int cost = 0; cost < GRID_TILE_COUNT; cost++) {
        grid->kinds[cost].cost = (uint8_t)cost;
    }
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            const MapTile *tile = map_tile(map, map->left + x, map->top + y);
            grid_row(grid, y)[x] = (Tile)(tile && !tile->solid ? int_max(1, tile->cost) : 0);
        }
    }
    grid_refresh(grid, grid_area(grid));
    return grid;
}

static void find_route(Cursor *cursor, const ViewMap *map, Moves moves) {
    const MapTile *goal = map_tile(map, cursor->cell.x, cursor->cell.y);
    if (!goal || goal->solid || !map_cell(map, map->viewer_x, map->viewer_y)) {
        return;
    }
    Grid *grid = known_ground(map);
    Route *route =
        route_init(pack_allocated(malloc(route_bytes(map->width, map->height))), map->width, map->height);
    route_find(route, grid, (Point){map->viewer_x - map->left, map->viewer_y - map->top},
               (Point){cursor->cell.x - map->left, cursor->cell.y - map->top}, moves);
    cursor->route_length = int_min(route->length, MOST_ROUTE);
    for (int i = 0; i < cursor->route_length; i++) {
        Point step = route_step(route, i + 1);
        cursor->route[i] = (LayoutCell){map->left + step.x, map->top + step.y};
    }
    free(route);
    free(grid);
}

void cursor_place(Control *control, int x, int y) {
    Cursor *cursor = &control->cursor;
    const ViewMap *map = map_of(control);
    cursor->cell = (LayoutCell){x, y};
    cursor->route_length = 0;
    if (map->action >= 0 && (cursor->action < 0 || cursor->action == map->action)) {
        find_route(cursor, map, bindings_have_diagonals(control) ? MOVES_DIAGONAL : MOVES_STRAIGHT);
    }
    state_touch(control);
}

static int *sorted_things(const ViewMap *map, int *count) {
    int *order = pack_allocated(calloc((size_t)map->thing_count + 1, sizeof *order));
    *count = map_sort_things(map, order);
    return order;
}

void cursor_begin(Control *control, int action) {
    const ViewMap *map = stack_shows_game(control) ? map_of(control) : NULL;
    if (!map) {
        control_notify(control, COLOR_WARN, "That needs a place on a map, and this screen shows none.");
        return;
    }
    control->cursor.active = true;
    control->cursor.hovering = false;
    control->cursor.action = action;
    int count = 0;
    int *order = sorted_things(map, &count);
    const MapThing *foe =
        count > 0 && map->things[order[0]].kind == THING_FOE ? &map->things[order[0]] : NULL;
    cursor_place(control, foe ? foe->x : map->viewer_x, foe ? foe->y : map->viewer_y);
    free(order);
}

void cursor_end(Control *control) {
    control->cursor.active = control->cursor.hovering = false;
    control->cursor.action = -1;
    control->cursor.route_length = 0;
}

void cursor_jump(Control *control, int step) {
    const ViewMap *map = map_of(control);
    LayoutCell cell = control->cursor.cell;
    int count = 0;
    int *order = sorted_things(map, &count);
    int now = step > 0 ? -1 : 0;
    for (int i = 0; i < count; i++) {
        now = map->things[order[i]].x == cell.x && map->things[order[i]].y == cell.y ? i : now;
    }
    /* Several things may share a cell, and the cursor must get past them all. */
    for (int tried = 1; tried <= count; tried++) {
        const MapThing *thing = &map->things[order[(now + step * tried + count) % count]];
        if (thing->x != cell.x || thing->y != cell.y) {
            cursor_place(control, thing->x, thing->y);
            break;
        }
    }
    free(order);
}

/* A key also points where the other keys of its action do, so whatever walks also moves the cursor. */
static bool direction_of(Control *control, ControlKey key, int *dx, int *dy) {
    int action = bindings_action(control, key);
    return control_key_direction(key, dx, dy) ||
           (action >= 0 && bindings_direction(&game_view(control->game)->actions[action], dx, dy));
}

bool cursor_move(Control *control, ControlKey key) {
    LayoutCell cell = control->cursor.cell;
    int dx = 0;
    int dy = 0;
    bool points = direction_of(control, key, &dx, &dy);
    if (points && map_cell(map_of(control), cell.x + dx, cell.y + dy)) {
        cursor_place(control, cell.x + dx, cell.y + dy);
    }
    return points;
}
