/* Symmetric shadowcasting, as described by Albert Ford, on whole words of cells.
 * Sight and light are both made from its patches. */
#ifndef CRESSET_CORE_SHADOWCAST_H
#define CRESSET_CORE_SHADOWCAST_H

#include "core/grid.h"

enum { PATCH_LINES = 31 };

/* What is seen of some rows of the grid, or of some columns if `upright`, each up to 64 cells long. */
typedef struct {
    bool upright;
    int first_line; /* The y of the first row, or the x of the first column. */
    int forward;    /* From one line to the next, away from the eye: 1 or -1. */
    int count;
    int origin;       /* The place in each line of bit 0, which may be negative. */
    uint64_t in_grid; /* Only these bits of `seen` count. */
    uint64_t *seen;
} Patch;

typedef void PatchVisitor(void *context, const Patch *patch);

/* Visits what is seen from `eye`, a cell of the grid, within `radius`, leaving out the eye itself. A clear
 * cell comes once, or on a diagonal once upright and once not. An opaque one may come again. */
void shadowcast(const Grid *grid, Point eye, int radius, PatchVisitor *visit, void *context);

#endif
