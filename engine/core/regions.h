/* The connected areas of open cells. */
#ifndef CRESSET_CORE_REGIONS_H
#define CRESSET_CORE_REGIONS_H

#include "core/moves.h"

typedef struct {
    const Grid *grid;
    uint8_t *unclaimed; /* By slot. */
    int32_t slots[];    /* The cells of the region that was claimed last. */
} Regions;

/* Begins with every open cell of the grid unclaimed. */
size_t regions_bytes(const Grid *grid);
Regions *regions_init(void *memory, const Grid *grid);

/* Claims the region around `cell`, a cell of the grid, and returns its size: 0 if the cell is solid or
 * already claimed. */
int regions_claim(Regions *regions, Point cell, Moves moves);

#endif
