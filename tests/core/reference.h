/* Slow, plain versions of the core's algorithms. Results are arrays in reading order, released with free. */
#ifndef CRESSET_TESTS_CORE_REFERENCE_H
#define CRESSET_TESTS_CORE_REFERENCE_H

#include "maps.h"

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define AT(grid, cell) ((cell).y * (grid)->width + (cell).x)

/* Fails with a picture of the map and the two cells concerned. */
#define assert_on_map(condition, grid, a, b)                                                                 \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            map_print(grid, a, b);                                                                           \
            fail_msg("%s, for A (%d, %d) and B (%d, %d)", #condition, (a).x, (a).y, (b).x, (b).y);           \
        }                                                                                                    \
    } while (0)

/* Symmetric shadowcasting, a cell at a time and in exact fractions. */
bool *reference_sight(const Grid *grid, Point eye, int radius);

/* Lowers the values of open cells until none can be lowered by a step. With `reached_only`, cells that are
 * FIELD_UNREACHED stay so. */
void reference_relax(const Grid *grid, Moves moves, bool reached_only, int32_t *values);

int32_t *reference_distances(const Grid *grid, const Point *goals, int goal_count, Moves moves);

#endif
