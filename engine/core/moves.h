/* The steps from a cell to its neighbours. */
#ifndef CRESSET_CORE_MOVES_H
#define CRESSET_CORE_MOVES_H

#include "core/grid.h"

/* The values are the number of moves. */
typedef enum { MOVES_STRAIGHT = 4, MOVES_DIAGONAL = 8 } Moves;

/* The straight moves come first, so they win ties. */
static const Point MOVE_STEPS[MOVES_DIAGONAL] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                                 {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static inline Point move_from(Point cell, int move) {
    return (Point){cell.x + MOVE_STEPS[move].x, cell.y + MOVE_STEPS[move].y};
}

/* What a move adds to a slot of a grid that is `width` wide. */
static inline int move_offset(int width, int move) {
    return MOVE_STEPS[move].y * (width + 2) + MOVE_STEPS[move].x;
}

/* The cost of the last step of a way, which may end on a solid cell. */
static inline int move_cost_onto(const Grid *grid, int slot) {
    return int_max(grid->costs[slot], 1);
}

#endif
