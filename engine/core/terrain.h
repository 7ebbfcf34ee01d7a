/* Changes to many cells at once, for map generators. Areas are clipped to the grid. */
#ifndef CRESSET_CORE_TERRAIN_H
#define CRESSET_CORE_TERRAIN_H

#include "core/grid.h"
#include "core/rng.h"

enum { TERRAIN_SKIP_NONE = -1, TERRAIN_WAYS = 8 };

/* A dead cell comes alive with at least `birth` live neighbours of eight; a live one needs `survive`. */
typedef struct {
    Tile alive, dead;
    int birth, survive;
} CellularRule;

void terrain_fill(Grid *grid, Area area, Tile tile);
void terrain_scatter(Grid *grid, Area area, Tile tile, int percent, Rng *rng);
int terrain_count(const Grid *grid, Area area, Tile tile);

/* Finds the cell of `tile` that has `skipped` others before it in reading order. */
bool terrain_find(const Grid *grid, Tile tile, int skipped, Point *found);

/* Returns how many were replaced. */
int terrain_replace(Grid *grid, Tile old, Tile new);

/* Copies the tiles of `source`, another grid, except `skip`. Returns how many cells changed. */
int terrain_stamp(Grid *grid, const Grid *source, Point corner, int skip);

/* Sets each cell of `mask`, a grid of the same size, by whether the source's is open or solid. */
void terrain_mask(Grid *mask, const Grid *source, Tile open, Tile solid);

/* Makes `turned` the source after `way` % 4 quarter turns clockwise, mirrored first if `way` is 4 or more.
 * For an odd `way`, its width is the source's height. */
void terrain_turn(Grid *turned, const Grid *source, int way);

/* One step for all cells at once. Outside counts as alive, and tiles other than the rule's two stay. */
void terrain_cellular(Grid *grid, CellularRule rule);

#endif
