/* The set of cells seen from one place. */
#ifndef CRESSET_CORE_SIGHT_H
#define CRESSET_CORE_SIGHT_H

#include "core/grid.h"

/* A radius that reaches across any grid. */
enum { SIGHT_UNLIMITED = 2 * GRID_MAX_SIDE };

typedef struct {
    int width, height;
    Point eye;
    Area bounds; /* Holds every seen cell. */
    /* A cell is seen if it is marked in either. With two planes, a scan in any direction marks whole runs. */
    Bitplane rows, columns;
} Sight;

/* A sight that sees nothing yet, for grids of this size. */
size_t sight_bytes(int width, int height);
Sight *sight_init(void *memory, int width, int height);

/* Makes `sight` the cells visible from `eye`, a cell of the grid, within the disc of `radius`.
 * Between clear cells sight is mutual. Cost follows the area seen, not the grid. */
void sight_compute(Sight *sight, const Grid *grid, Point eye, int radius);

/* False outside the grid. */
static inline bool sight_has(const Sight *sight, Point cell) {
    return area_contains(sight->bounds, cell) && (bits_get(bitplane_line(sight->rows, cell.y), cell.x) ||
                                                  bits_get(bitplane_line(sight->columns, cell.x), cell.y));
}

/* `cell` is inside the grid. */
void sight_put(Sight *sight, Point cell, bool seen);

/* Moves every mark into `rows`, for work on whole rows. What is seen stays the same. */
void sight_gather(Sight *sight);

/* To go through the seen cells in reading order, take a cursor from the first of these. The second moves it
 * on, or returns false at the end. */
Point sight_before_first(Sight *sight);
bool sight_next(const Sight *sight, Point *cell);

/* Copies the seen tiles of `map` into `known`, and returns how many changed. All three are of one size. */
int sight_remember(Sight *sight, const Grid *map, Grid *known);

#endif
