#include "core/regions.h"

#include <string.h>

size_t regions_bytes(const Grid *grid) {
    return sizeof(Regions) + grid_slot_count(grid->width, grid->height) * (sizeof(int32_t) + 1);
}

Regions *regions_init(void *memory, const Grid *grid) {
    size_t slot_count = grid_slot_count(grid->width, grid->height);
    Regions *regions = memory;
    regions->grid = grid;
    regions->unclaimed = memcpy(regions->slots + slot_count, grid->costs, slot_count);
    return regions;
}

int regions_claim(Regions *regions, Point cell, Moves moves) {
    uint8_t *unclaimed = regions->unclaimed;
    int32_t *slots = regions->slots;
    int first = grid_slot(regions->grid, cell), width = regions->grid->width;
    if (!unclaimed[first]) {
        return 0;
    }
    unclaimed[first] = 0;
    slots[0] = first;
    int size = 1;
    for (int done = 0; done < size; done++) {
        for (int move = 0; move < (int)moves; move++) {
            int neighbour = slots[done] + move_offset(width, move);
            slots[size] = neighbour;
            size += unclaimed[neighbour] != 0;
            unclaimed[neighbour] = 0;
        }
    }
    return size;
}
