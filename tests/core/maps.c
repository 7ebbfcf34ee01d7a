#include "maps.h"

#include "core/regions.h"
#include "core/terrain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char GLYPHS[] = ".#~^";

void *allocate(size_t bytes) {
    void *memory = calloc(1, bytes);
    if (memory == NULL) {
        perror("calloc");
        exit(1);
    }
    return memory;
}

Rng seeded(uint64_t seed) {
    return rng_seeded(seed, "", 0);
}

int between(Rng *rng, int low, int high) {
    return low + (int)rng_below(rng, (uint64_t)high - (uint64_t)low + 1);
}

Grid *map_open(int width, int height) {
    Grid *grid = grid_init(allocate(grid_bytes(width, height)), width, height);
    grid->kinds[WALL] = (TileKind){true, 0};
    grid->kinds[MUD] = (TileKind){false, 3};
    grid->kinds[THORNS] = (TileKind){false, UINT8_MAX};
    return grid;
}

Grid *map_drawn(const char *rows) {
    int width = (int)strcspn(rows, "\n");
    Grid *grid = map_open(width, (int)strlen(rows) / (width + 1));
    EACH_CELL(grid, cell) {
        const char *glyph = strchr(GLYPHS, rows[cell.y * (width + 1) + cell.x]);
        grid_set(grid, cell, glyph != NULL ? (Tile)(glyph - GLYPHS) : FLOOR);
    }
    return grid;
}

void map_set_walls(Grid *grid, uint64_t walls) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid->tiles[i] = walls >> i & 1 ? WALL : FLOOR;
    }
    grid_refresh(grid, grid_area(grid));
}

Grid *map_random(Rng *rng, int longest, bool weighted) {
    static const int wall_percents[] = {0, 1, 3, 10, 20, 35};
    int width = between(rng, 1, longest);
    Grid *grid = map_open(width, between(rng, 1, longest));
    if (weighted) {
        terrain_scatter(grid, grid_area(grid), MUD, 30, rng);
        terrain_scatter(grid, grid_area(grid), THORNS, between(rng, 0, 10), rng);
    }
    terrain_scatter(grid, grid_area(grid), WALL, wall_percents[between(rng, 0, 5)], rng);
    return grid;
}

/* A room in each block of a lattice, joined to the block before it and to some above. */
static void dig_rooms(Grid *grid, Rng *rng) {
    enum { BLOCK_WIDTH = 13, BLOCK_HEIGHT = 11 };
    terrain_fill(grid, grid_area(grid), WALL);
    for (int top = 1; top + BLOCK_HEIGHT <= grid->height; top += BLOCK_HEIGHT) {
        for (int left = 1; left + BLOCK_WIDTH <= grid->width; left += BLOCK_WIDTH) {
            Point hub = {left + BLOCK_WIDTH / 2, top + BLOCK_HEIGHT / 2};
            Area room;
            room.x = between(rng, left, hub.x - 2);
            room.y = between(rng, top, hub.y - 2);
            room.width = between(rng, hub.x + 1, left + BLOCK_WIDTH - 2) - room.x + 1;
            room.height = between(rng, hub.y + 1, top + BLOCK_HEIGHT - 2) - room.y + 1;
            terrain_fill(grid, room, FLOOR);
            if (left > 1) {
                terrain_fill(grid, (Area){hub.x - BLOCK_WIDTH, hub.y, BLOCK_WIDTH, 1}, FLOOR);
            }
            if (top > 1 && (left == 1 || between(rng, 0, 1) == 0)) {
                terrain_fill(grid, (Area){hub.x, hub.y - BLOCK_HEIGHT, 1, BLOCK_HEIGHT}, FLOOR);
            }
        }
    }
}

static void keep_largest_region(Grid *grid) {
    Regions *regions = regions_init(allocate(regions_bytes(grid)), grid);
    Point largest = {0, 0};
    int largest_size = 0;
    EACH_CELL(grid, cell) {
        int size = regions_claim(regions, cell, MOVES_STRAIGHT);
        largest = size > largest_size ? cell : largest;
        largest_size = int_max(size, largest_size);
    }
    regions_claim(regions_init(regions, grid), largest, MOVES_STRAIGHT);
    terrain_fill(grid, grid_area(grid), WALL);
    for (int i = 0; i < largest_size; i++) {
        grid_set(grid, grid_slot_cell(grid, regions->slots[i]), FLOOR);
    }
    free(regions);
}

Grid *map_styled(MapStyle style, int width, int height, Rng *rng) {
    Grid *grid = map_open(width, height);
    if (style == MAP_ROOMS) {
        dig_rooms(grid, rng);
        return grid;
    }
    terrain_scatter(grid, grid_area(grid), WALL, style == MAP_CAVES ? 43 : 10, rng);
    for (int step = 0; style == MAP_CAVES && step < 4; step++) {
        terrain_cellular(grid, (CellularRule){WALL, FLOOR, 5, 4});
    }
    keep_largest_region(grid);
    return grid;
}

Point map_any_cell(const Grid *grid, Rng *rng) {
    int x = between(rng, 0, grid->width - 1);
    return (Point){x, between(rng, 0, grid->height - 1)};
}

Point map_open_cell(const Grid *grid, Rng *rng) {
    Point cell = map_any_cell(grid, rng);
    while (grid_is_solid(grid, cell)) {
        cell = map_any_cell(grid, rng);
    }
    return cell;
}

void map_print(const Grid *grid, Point a, Point b) {
    EACH_CELL(grid, cell) {
        fputc(point_equal(cell, a) ? 'A' : point_equal(cell, b) ? 'B' : GLYPHS[grid_get(grid, cell)], stderr);
        if (cell.x == grid->width - 1) {
            fputc('\n', stderr);
        }
    }
}

Sight *sight_for(const Grid *grid) {
    return sight_init(allocate(sight_bytes(grid->width, grid->height)), grid->width, grid->height);
}

Light *light_for(const Grid *grid, uint32_t ambient) {
    Light *light = light_init(allocate(light_bytes(grid->width, grid->height)), grid->width, grid->height);
    light_reset(light, grid, ambient);
    return light;
}

Field *field_for(const Grid *grid) {
    return field_init(allocate(field_bytes(grid->width, grid->height)), grid->width, grid->height);
}

Route *route_for(const Grid *grid) {
    return route_init(allocate(route_bytes(grid->width, grid->height)), grid->width, grid->height);
}
