/* A map of tiles, and what each tile means for sight and walking. */
#ifndef CRESSET_CORE_GRID_H
#define CRESSET_CORE_GRID_H

#include "core/bitplane.h"
#include "core/point.h"

enum { GRID_MAX_SIDE = 4096, GRID_TILE_COUNT = 256 };

typedef uint8_t Tile;

typedef struct {
    bool opaque;
    uint8_t cost; /* Of stepping onto the tile; 0 makes it solid. */
} TileKind;

/* Read the fields freely, but change them only through the functions, which keep the derived ones true. */
typedef struct {
    int width, height;
    TileKind kinds[GRID_TILE_COUNT];
    Tile *tiles; /* In reading order. */

    uint8_t *costs;   /* By slot: see grid_slot. */
    int costly_cells; /* How many cost more than 1. */
    Bitplane opaque_rows, opaque_columns;
} Grid;

/* Sides are from 1 to GRID_MAX_SIDE. `memory` is grid_bytes long and aligned for a pointer, as with every
 * value of the core. The grid starts as tile 0, with all tiles clear and of cost 1. */
size_t grid_bytes(int width, int height);
Grid *grid_init(void *memory, int width, int height);

/* Makes `copy`, which is of the same size, equal to `grid`. */
void grid_copy(Grid *copy, const Grid *grid);

/* `cell` is inside the grid. */
void grid_set(Grid *grid, Point cell, Tile tile);

void grid_define(Grid *grid, Tile tile, TileKind kind);

/* For bulk changes: write to `tiles` or `kinds`, then call this for an area that covers the effect. */
void grid_refresh(Grid *grid, Area area);

static inline Area grid_area(const Grid *grid) {
    return (Area){0, 0, grid->width, grid->height};
}

static inline bool grid_contains(const Grid *grid, Point cell) {
    return (unsigned)cell.x < (unsigned)grid->width && (unsigned)cell.y < (unsigned)grid->height;
}

static inline Tile *grid_row(const Grid *grid, int y) {
    return grid->tiles + (ptrdiff_t)y * grid->width;
}

/* `cell` is inside the grid. */
static inline Tile grid_get(const Grid *grid, Point cell) {
    return grid_row(grid, cell.y)[cell.x];
}

/* Outside the grid, everything is opaque and solid. */
static inline bool grid_is_opaque(const Grid *grid, Point cell) {
    return !grid_contains(grid, cell) || grid->kinds[grid_get(grid, cell)].opaque;
}

static inline bool grid_is_solid(const Grid *grid, Point cell) {
    return !grid_contains(grid, cell) || grid->kinds[grid_get(grid, cell)].cost == 0;
}

/* Slots number the cells of the grid and of a solid rim around it, so that a search needs no bounds checks.
 */
static inline size_t grid_slot_count(int width, int height) {
    return (size_t)(width + 2) * (size_t)(height + 2);
}

static inline int grid_slot(const Grid *grid, Point cell) {
    return (cell.y + 1) * (grid->width + 2) + cell.x + 1;
}

static inline Point grid_slot_cell(const Grid *grid, int slot) {
    return (Point){slot % (grid->width + 2) - 1, slot / (grid->width + 2) - 1};
}

#endif
