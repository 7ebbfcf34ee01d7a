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
    int origin; /* The place in each line of bit 0. It may be negative, though no cell outside is seen. */
    uint64_t clear[PATCH_LINES], opaque[PATCH_LINES];
} Patch;

typedef void PatchVisitor(void *context, const Patch *patch);

/* Visits what is seen from `eye`, a cell of the grid, within `radius`, leaving out the eye itself. Each clear
 * cell comes once; an opaque one may come again. */
void shadowcast(const Grid *grid, Point eye, int radius, PatchVisitor *visit, void *context);

#endif
