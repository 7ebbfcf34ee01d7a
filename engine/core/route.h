/* One cheapest way between cells, by A*. */
#ifndef CRESSET_CORE_ROUTE_H
#define CRESSET_CORE_ROUTE_H

#include "core/moves.h"

typedef struct {
    uint64_t label; /* The search's mark, then the cost so far. Later searches have lower marks. */
    int32_t next, previous;
} RouteNode;

typedef struct {
    int width, height;
    int length;    /* Of the last way found, in steps; 0 if there was none. */
    uint32_t cost; /* The sum of the costs of the cells that it enters. */
    uint32_t mark;
    RouteNode nodes[]; /* By slot. */
} Route;

size_t route_bytes(int width, int height);
Route *route_init(void *memory, int width, int height);

/* Each finds a cheapest way, to a cell or to the nearest cell of a tile, or returns false. The grid is of
 * the route's size. Both ends are inside it, and may be solid. Cost follows the area searched. */
bool route_find(Route *route, const Grid *grid, Point from, Point to, Moves moves);
bool route_find_tile(Route *route, const Grid *grid, Point from, Tile tile, Moves moves);

/* The cell after `step` steps, from 1 to `length`. */
Point route_step(const Route *route, int step);

#endif
