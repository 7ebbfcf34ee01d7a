#include "core/shadowcast.h"

#include "core/shape.h"

/* A slope is columns per row, in fixed point. Rounding errors stay under 2^-23 at any depth, while a true
 * value is either whole or at least 2^-14 from whole. So with a nudge between the two, every comparison is
 * exact. */
typedef int64_t Slope;
enum { SLOPE_BITS = 48 };
#define SLOPE_ONE ((Slope)1 << SLOPE_BITS)
#define SLOPE_HALF (SLOPE_ONE / 2)
#define SLOPE_NUDGE (SLOPE_ONE >> 20)

/* One quarter of the view. Its rows are lines of a plane, and columns count from the eye. */
typedef struct {
    Bitplane opaque;
    bool upright;
    int eye_line, eye_place;
    int forward; /* 1 or -1 */
    int last_depth, first_column, last_column;
    const int16_t *half_widths;
    StripVisitor *visit;
    void *context;
} Quadrant;

static int round_down(Slope value) {
    return (int)((value + SLOPE_NUDGE) >> SLOPE_BITS);
}

static int round_up(Slope value) {
    return -round_down(-value);
}

/* The slope through the edge between `column` and the one before it. */
static Slope edge_slope(int depth, int column) {
    return (2 * column - 1) * (SLOPE_HALF / depth);
}

/* The bits of a strip that begins at column `first` for the columns `from` to `to`. */
static uint64_t columns_mask(int first, int from, int to) {
    from = int_max(from - first, 0);
    to = int_min(to - first, 63);
    return from <= to ? bits_low(to - from + 1) << from : 0;
}

/* Scans the sector between two slopes from `depth` outwards. */
static void scan(const Quadrant *quadrant, int depth, Slope start, Slope end) {
    for (; depth <= quadrant->last_depth; depth++) {
        Slope left = start * depth, right = end * depth;
        int half_width = quadrant->half_widths[depth];
        int first = int_max(round_down(left + SLOPE_HALF), int_max(quadrant->first_column, -half_width));
        int last = int_min(round_up(right - SLOPE_HALF), int_min(quadrant->last_column, half_width));
        /* A clear cell is seen only if its centre is in the sector, which is what makes sight mutual.
         * Diagonals belong to two quadrants, so the upright ones leave them out. */
        int first_centre = int_max(round_up(left), quadrant->upright - depth);
        int last_centre = int_min(round_down(right), depth - quadrant->upright);

        int line = quadrant->eye_line + quadrant->forward * depth;
        const uint64_t *cells = bitplane_line(quadrant->opaque, line);
        bool blocked = first > last || bits_get(cells, quadrant->eye_place + first);
        for (int column = first; column <= last; column += 64) {
            int count = int_min(last - column + 1, 64);
            uint64_t mask = bits_low(count);
            uint64_t opaque = bits_window(cells, quadrant->eye_place + column) & mask;
            uint64_t clear = ~opaque & mask & columns_mask(column, first_centre, last_centre);
            quadrant->visit(quadrant->context,
                            &(Strip){quadrant->upright, line, quadrant->eye_place + column, clear, opaque});

            for (uint64_t edges = (opaque ^ (opaque << 1 | blocked)) & mask; edges != 0; edges &= edges - 1) {
                Slope edge = edge_slope(depth, column + __builtin_ctzll(edges));
                if (blocked) {
                    start = edge;
                } else {
                    scan(quadrant, depth + 1, start, edge);
                }
                blocked = !blocked;
            }
        }
        if (blocked) {
            return;
        }
    }
}

void shadowcast(const Grid *grid, Point eye, int radius, StripVisitor *visit, void *context) {
    int16_t half_widths[GRID_MAX_SIDE + 1];
    disc_half_widths(radius, int_min(radius, int_max(grid->width, grid->height)), half_widths);
    for (int upright = 0; upright <= 1; upright++) {
        int lines = upright ? grid->width : grid->height, length = upright ? grid->height : grid->width;
        Quadrant quadrant = {.opaque = upright ? grid->opaque_columns : grid->opaque_rows,
                             .upright = upright,
                             .eye_line = upright ? eye.x : eye.y,
                             .eye_place = upright ? eye.y : eye.x,
                             .half_widths = half_widths,
                             .visit = visit,
                             .context = context};
        quadrant.first_column = -quadrant.eye_place;
        quadrant.last_column = length - 1 - quadrant.eye_place;
        for (quadrant.forward = -1; quadrant.forward <= 1; quadrant.forward += 2) {
            int room = quadrant.forward < 0 ? quadrant.eye_line : lines - 1 - quadrant.eye_line;
            quadrant.last_depth = int_min(radius, room);
            scan(&quadrant, 1, -SLOPE_ONE, SLOPE_ONE);
        }
    }
}
