/* Bresenham's line and the midpoint circle. */
#ifndef CRESSET_CORE_SHAPE_H
#define CRESSET_CORE_SHAPE_H

#include "core/point.h"

#include <stdint.h>

typedef struct {
    Point at, to, sign;
    int across, down, error;
} Line;

/* A line whose `at` is `from`. */
Line line_between(Point from, Point to);

/* Moves `at` one cell on, or returns false if it is already at the end. */
bool line_step(Line *line);

/* Whether an offset lies on or inside the midpoint circle of `radius`. */
bool disc_contains(int radius, int dx, int dy);

/* Whether an offset lies on that circle. */
bool circle_contains(int radius, int dx, int dy);

/* For each `along` from 1 to `count` (at most `radius`), sets half_widths[along] so that the offset
 * (along, aside), with aside at most along, is in the disc exactly when aside is at most that. */
void disc_half_widths(int radius, int count, int16_t *half_widths);

#endif
