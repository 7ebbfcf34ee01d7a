#include "peer.h"

#include "core/shape.h"

TCOD_Map *peer_map(const Grid *grid, Area area, bool flipped) {
    TCOD_Map *map = TCOD_map_new(area.width, area.height);
    EACH_CELL(&area, place) {
        Point cell = {area.x + place.x, area.y + (flipped ? area.height - 1 - place.y : place.y)};
        TCOD_map_set_properties(map, place.x, place.y, !grid_is_opaque(grid, cell),
                                !grid_is_solid(grid, cell));
    }
    return map;
}

Area peer_crop(const Grid *grid, Point eye, int radius) {
    return area_overlap(area_around(eye, radius), grid_area(grid));
}

TCOD_Map *peer_sight(const Grid *grid, Point eye, int radius) {
    Area area = peer_crop(grid, eye, radius);
    eye = (Point){eye.x - area.x, eye.y - area.y};
    TCOD_Map *upright = peer_map(grid, area, false), *flipped = peer_map(grid, area, true);
    TCOD_map_compute_fov(upright, eye.x, eye.y, 0, true, FOV_SYMMETRIC_SHADOWCAST);
    TCOD_map_compute_fov(flipped, eye.x, area.height - 1 - eye.y, 0, true, FOV_SYMMETRIC_SHADOWCAST);
    EACH_CELL(&area, place) {
        if (!disc_contains(radius, place.x - eye.x, place.y - eye.y) ||
            !TCOD_map_is_in_fov(flipped, place.x, area.height - 1 - place.y)) {
            TCOD_map_set_in_fov(upright, place.x, place.y, false);
        }
    }
    TCOD_map_delete(flipped);
    return upright;
}

bool peer_agrees_on_sight(const Grid *grid, const Sight *sight, int radius) {
    Area area = peer_crop(grid, sight->eye, radius);
    TCOD_Map *seen = peer_sight(grid, sight->eye, radius);
    bool agrees = true;
    EACH_CELL(&area, place) {
        agrees &= TCOD_map_is_in_fov(seen, place.x, place.y) ==
                  sight_has(sight, (Point){area.x + place.x, area.y + place.y});
    }
    TCOD_map_delete(seen);
    return agrees;
}

TCOD_Dijkstra *peer_dijkstra(TCOD_Map *map, Moves moves) {
    return TCOD_dijkstra_new(map, moves == MOVES_DIAGONAL ? 1.0F : 0.0F);
}

bool peer_agrees_on_field(const Field *field, TCOD_Dijkstra *dijkstra) {
    bool agrees = true;
    EACH_CELL(field->grid, cell) {
        float distance = TCOD_dijkstra_get_distance(dijkstra, cell.x, cell.y);
        int32_t ours = field_at(field, cell);
        agrees &= ours == FIELD_UNREACHED ? distance < 0
                                          : distance > (float)ours - 0.1F && distance < (float)ours + 0.1F;
    }
    return agrees;
}
