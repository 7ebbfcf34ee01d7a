#include "core/sight.h"

#include "core/shadowcast.h"

#include <string.h>

size_t sight_bytes(int width, int height) {
    return sizeof(Sight) + (bitplane_words(width, height) + bitplane_words(height, width)) * sizeof(uint64_t);
}

Sight *sight_init(void *memory, int width, int height) {
    Sight *sight = memset(memory, 0, sight_bytes(width, height));
    sight->width = width;
    sight->height = height;
    sight->rows = bitplane_at((uint64_t *)(sight + 1), width);
    sight->columns = bitplane_at(bitplane_line(sight->rows, height), height);
    return sight;
}

static void clear_plane(Bitplane plane, int first_line, int lines, int first_place, int places) {
    for (int word = first_place / 64; word * 64 < first_place + places; word++) {
        for (int line = first_line; line < first_line + lines; line++) {
            bitplane_line(plane, line)[word] = 0;
        }
    }
}

static void mark_patch(void *context, const Patch *patch) {
    const Sight *sight = context;
    Bitplane plane = patch->upright ? sight->columns : sight->rows;
    uint64_t *first = bitplane_line(plane, patch->first_line);
    ptrdiff_t step = patch->forward * plane.stride;
    int origin = patch->origin;
    const uint64_t *seen = patch->seen, in_grid = patch->in_grid;
    for (int i = patch->count - 1; i >= 0; i--) {
        bits_mark(first + i * step, origin, seen[i] & in_grid);
    }
}

void sight_compute(Sight *sight, const Grid *grid, Point eye, int radius) {
    Area old = sight->bounds;
    clear_plane(sight->rows, old.y, old.height, old.x, old.width);
    clear_plane(sight->columns, old.x, old.width, old.y, old.height);
    sight->eye = eye;
    sight->bounds = area_overlap(area_around(eye, radius), grid_area(grid));
    bits_put(bitplane_line(sight->rows, eye.y), eye.x, true);
    shadowcast(grid, eye, radius, mark_patch, sight);
}

void sight_put(Sight *sight, Point cell, bool seen) {
    bits_put(bitplane_line(sight->rows, cell.y), cell.x, seen);
    bits_put(bitplane_line(sight->columns, cell.x), cell.y, false);
    if (seen) {
        sight->bounds = area_join(sight->bounds, (Area){cell.x, cell.y, 1, 1});
    }
}

void sight_gather(Sight *sight) {
    Area bounds = sight->bounds;
    Bitplane rows = sight->rows;
    for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
        uint64_t *column = bitplane_line(sight->columns, x);
        for (int word = bounds.y / 64; word * 64 < bounds.y + bounds.height; word++) {
            for (; column[word] != 0; column[word] &= column[word] - 1) {
                bitplane_line(rows, word * 64 + __builtin_ctzll(column[word]))[x / 64] |= 1ULL << x % 64;
            }
        }
    }
}

Point sight_before_first(Sight *sight) {
    sight_gather(sight);
    return (Point){-1, -1};
}

bool sight_next(const Sight *sight, Point *cell) {
    Area bounds = sight->bounds;
    int x = cell->y < bounds.y ? bounds.x : cell->x + 1;
    for (int y = int_max(cell->y, bounds.y); y < bounds.y + bounds.height; y++, x = bounds.x) {
        for (; x < bounds.x + bounds.width; x += 64) {
            uint64_t ahead = bits_window(bitplane_line(sight->rows, y), x);
            if (ahead != 0) {
                *cell = (Point){x + __builtin_ctzll(ahead), y};
                return true;
            }
        }
    }
    return false;
}

int sight_remember(Sight *sight, const Grid *map, Grid *known) {
    Area bounds = sight->bounds;
    int changed = 0;
    sight_gather(sight);
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        const Tile *tiles = grid_row(map, y), *known_tiles = grid_row(known, y);
        for (int first = bounds.x; first < bounds.x + bounds.width; first += 64) {
            for (uint64_t seen = bits_window(bitplane_line(sight->rows, y), first); seen != 0;
                 seen &= seen - 1) {
                int x = first + __builtin_ctzll(seen);
                if (known_tiles[x] != tiles[x]) {
                    grid_set(known, (Point){x, y}, tiles[x]);
                    changed++;
                }
            }
        }
    }
    return changed;
}
