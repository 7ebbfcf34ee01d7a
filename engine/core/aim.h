/* Sight between two cells, without a whole field of view. All cells given are inside the grid. */
#ifndef CRESSET_CORE_AIM_H
#define CRESSET_CORE_AIM_H

#include "core/grid.h"

/* A straight flight of `length` steps `forward`, drifting rise/run of a cell `aside` in each. */
typedef struct {
    Point origin, forward, aside;
    int rise, run, length;
} Ray;

/* The cell after `step` steps. */
Point ray_cell(const Ray *ray, int step);

/* Finds a ray that ends on `target` and crosses no opaque cell before it. There is one exactly when
 * sight_compute from `eye`, with no limit of radius, sees the target. */
bool aim_at(const Grid *grid, Point eye, Point target, Ray *ray);

/* Whether no cell between the ends of Bresenham's line is opaque. This is not mutual. */
bool aim_line_is_clear(const Grid *grid, Point from, Point to);

#endif
