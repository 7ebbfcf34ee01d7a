/* Symmetric shadowcasting, as described by Albert Ford, on whole words of cells.
 * Sight and light are both made from its strips. */
#ifndef CRESSET_CORE_SHADOWCAST_H
#define CRESSET_CORE_SHADOWCAST_H

#include "core/grid.h"

/* Up to 64 neighbouring cells of one row, or of one column if `upright`. */
typedef struct {
    bool upright;
    int line;               /* The row's y, or the column's x. */
    int first;              /* The place in that line of bit 0. */
    uint64_t clear, opaque; /* The seen cells of each sort. */
} Strip;

typedef void StripVisitor(void *context, const Strip *strip);

/* Visits what is seen from `eye`, a cell of the grid, within `radius`, leaving out the eye itself. Each clear
 * cell comes once; an opaque one may come twice. */
void shadowcast(const Grid *grid, Point eye, int radius, StripVisitor *visit, void *context);

#endif
