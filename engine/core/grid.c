#include "core/grid.h"

#include <string.h>

/* The planes lie one after another behind the struct. */
static size_t plane_bytes(int width, int height) {
    size_t words = bitplane_words(width, height) + bitplane_words(height, width);
    return words * sizeof(uint64_t) + grid_slot_count(width, height) + (size_t)width * (size_t)height;
}

size_t grid_bytes(int width, int height) {
    return sizeof(Grid) + plane_bytes(width, height);
}

Grid *grid_init(void *memory, int width, int height) {
    Grid *grid = memset(memory, 0, grid_bytes(width, height));
    grid->width = width;
    grid->height = height;
    grid->opaque_rows = bitplane_at((uint64_t *)(grid + 1), width);
    grid->opaque_columns = bitplane_at(bitplane_line(grid->opaque_rows, height), height);
    grid->costs = (uint8_t *)bitplane_line(grid->opaque_columns, width);
    grid->tiles = grid->costs + grid_slot_count(width, height);
    for (int tile = 0; tile < GRID_TILE_COUNT; tile++) {
        grid->kinds[tile].cost = 1;
    }
    for (int y = 0; y < height; y++) {
        memset(grid->costs + grid_slot(grid, (Point){0, y}), 1, (size_t)width);
    }
    return grid;
}

void grid_copy(Grid *copy, const Grid *grid) {
    memcpy(copy->kinds, grid->kinds, sizeof grid->kinds);
    copy->costly_cells = grid->costly_cells;
    memcpy(copy + 1, grid + 1, plane_bytes(grid->width, grid->height));
}

void grid_refresh(Grid *grid, Area area) {
    area = area_overlap(area, grid_area(grid));
    int costly_cells = grid->costly_cells;
    for (int y = area.y; y < area.y + area.height; y++) {
        const Tile *tiles = grid_row(grid, y);
        uint8_t *costs = grid->costs + grid_slot(grid, (Point){0, y});
        uint64_t *row = bitplane_line(grid->opaque_rows, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            TileKind kind = grid->kinds[tiles[x]];
            costly_cells += (kind.cost > 1) - (costs[x] > 1);
            costs[x] = kind.cost;
            bits_put(row, x, kind.opaque);
            bits_put(bitplane_line(grid->opaque_columns, x), y, kind.opaque);
        }
    }
    grid->costly_cells = costly_cells;
}

void grid_set(Grid *grid, Point cell, Tile tile) {
    grid_row(grid, cell.y)[cell.x] = tile;
    grid_refresh(grid, (Area){cell.x, cell.y, 1, 1});
}

void grid_define(Grid *grid, Tile tile, TileKind kind) {
    grid->kinds[tile] = kind;
    grid_refresh(grid, grid_area(grid));
}
