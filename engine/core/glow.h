/* Which clear cells a small light reaches, by table and without a branch on the map. The answer is the same
 * as shadowcasting's: a clear cell is seen when the ray to its centre is, rounding halves always up or always
 * down. */
#ifndef CRESSET_CORE_GLOW_H
#define CRESSET_CORE_GLOW_H

#include "core/grid.h"

/* An octant of the largest disc has 61 cells, so that a set of them is one word. */
enum { GLOW_MAX_RADIUS = 11, GLOW_CELLS = 61, GLOW_OCTANTS = 8, GLOW_ROW_PATTERNS = 1228 };

/* The cells whose ray is stopped, for each way of rounding. */
typedef struct {
    uint64_t rounded_up, rounded_down;
} GlowShadow;

typedef struct {
    Point cells[GLOW_CELLS]; /* x aside and y ahead, nearest row first. */
    uint64_t within[GLOW_MAX_RADIUS + 1], up_to_depth[GLOW_MAX_RADIUS + 1];
    uint64_t axis, diagonal;
    int row_widths[GLOW_MAX_RADIUS + 1];
    /* For each side of the axis, each row in turn, and each pattern of walls in that row. */
    GlowShadow shadows[2][GLOW_ROW_PATTERNS];
} Glow;

void glow_init(Glow *glow);

/* Where one of `cells` lies from the source, in an octant. */
Point glow_offset(int octant, Point cell);

/* Sets, for each octant, a bit for each of `cells` that is clear and seen from `source`, a cell of the grid,
 * within `radius`, which is at most GLOW_MAX_RADIUS. No cell of the grid is in two octants. */
void glow_cast(const Glow *glow, const Grid *grid, Point source, int radius, uint64_t lit[GLOW_OCTANTS]);

#endif
