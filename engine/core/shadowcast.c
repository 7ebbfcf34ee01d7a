/* The view is cut into four quadrants, whose rows lie across the way they look. A quadrant too wide for a
 * word is cut further, into wedges. A wedge is swept a patch of rows at a time, by the sectors of it that no
 * wall has shaded. */
#include "core/shadowcast.h"

#include "core/shape.h"

#include <string.h>

/* A slope is columns per row, in fixed point. Rounding errors stay under 2^-23 at any depth, while a true
 * value is either whole or at least 2^-15 from whole. So with a nudge between the two, every comparison is
 * exact. */
typedef int64_t Slope;
enum { SLOPE_BITS = 48 };
#define ONE ((Slope)1 << SLOPE_BITS)
#define HALF (ONE / 2)
#define NUDGE (ONE >> 20)

enum {
    /* A wedge this wide can drift a column in each row of a patch and still fit a word. */
    WEDGE_COLUMNS = 28,
    /* A prime above twice any depth: a cut at so many parts of a slope meets no cell's centre or edge. */
    CUT_PARTS = 8209,
    /* To split a sector a wall must shade a whole column's share of the wedge, which has at most 62. */
    MOST_SECTORS = 64,
};

/* Half a column at each depth of the first patch, which spares it all division. */
#define FOUR_HALVES(depth) HALF / (depth), HALF / ((depth) + 1), HALF / ((depth) + 2), HALF / ((depth) + 3)
static const Slope HALF_COLUMNS[] = {FOUR_HALVES(1),  FOUR_HALVES(5),  FOUR_HALVES(9),  FOUR_HALVES(13),
                                     FOUR_HALVES(17), FOUR_HALVES(21), FOUR_HALVES(25), FOUR_HALVES(29)};

/* A load is quicker than a shift by a variable. */
#define FOUR_POWERS(from) 1ULL << (from), 2ULL << (from), 4ULL << (from), 8ULL << (from)
#define SIXTEEN_POWERS(from)                                                                                 \
    FOUR_POWERS(from), FOUR_POWERS((from) + 4), FOUR_POWERS((from) + 8), FOUR_POWERS((from) + 12)
static const uint64_t POWERS_OF_TWO[] = {SIXTEEN_POWERS(0), SIXTEEN_POWERS(16), SIXTEEN_POWERS(32),
                                         SIXTEEN_POWERS(48)};

typedef struct {
    Slope start, end;
} Sector;

typedef struct {
    Bitplane opaque;
    bool upright;
    int eye_line, eye_place, length;
    int forward, last_depth;
    const int16_t *half_widths;
    PatchVisitor *visit;
    void *context;
} Quadrant;

typedef struct {
    int count;
    Sector sectors[MOST_SECTORS];
} Front;

/* The work on one patch. Its rows count from 0. */
typedef struct {
    const uint64_t *first_row;
    ptrdiff_t stride;
    int first_depth, rows;
    int eye_bit; /* The bit that is straight ahead. */
    Patch patch;
    Front *beyond; /* Gets the sectors that pass the last row. */
} Sweep;

/* The bits from `first` up to but not including `end`, both from 0 to 63. */
static uint64_t bits_between(int64_t first, int64_t end) {
    return POWERS_OF_TWO[end] - POWERS_OF_TWO[first];
}

/* Takes the first run of open cells out of `runs`, and returns the part of the sector that passes through it.
 */
static inline Sector pass_through_run(Sector sector, int depth, int eye_bit, uint64_t *runs) {
    Slope half_column = depth <= PATCH_LINES ? HALF_COLUMNS[depth - 1] : HALF / depth;
    uint64_t carried_to_end = *runs + (*runs & (0 - *runs));
    Slope start = (2 * (__builtin_ctzll(*runs) - eye_bit) - 1) * half_column;
    Slope end = (2 * (__builtin_ctzll(carried_to_end) - eye_bit) - 1) * half_column;
    *runs &= carried_to_end;
    return (Sector){start > sector.start ? start : sector.start, end < sector.end ? end : sector.end};
}

/* Walls outside the grid or the disc shade nothing inside, so those limits can wait until the patch is done.
 */
static void sweep_sector(Sweep *sweep, Sector sector, int row) {
    const Slope ahead = sweep->eye_bit * ONE + ONE;
    const int origin = sweep->patch.origin;
    for (; row < sweep->rows; row++) {
        int depth = sweep->first_depth + row;
        Slope left = ahead + sector.start * depth, right = ahead + sector.end * depth;
        uint64_t touched =
            bits_between((left - HALF + NUDGE) >> SLOPE_BITS, (right + HALF - NUDGE) >> SLOPE_BITS);
        uint64_t centres = bits_between((left - NUDGE) >> SLOPE_BITS, (right + NUDGE) >> SLOPE_BITS);
        uint64_t walls = bits_window(sweep->first_row + row * sweep->stride, origin) & touched;
        /* A clear cell is seen only if its centre is, which is what makes sight mutual. */
        sweep->patch.seen[row] |= walls | centres;
        if (walls == 0) {
            continue;
        }
        uint64_t runs = touched ^ walls;
        if (runs == 0) {
            sweep->patch.count = int_max(sweep->patch.count, row + 1);
            return;
        }
        Sector whole = sector;
        sector = pass_through_run(whole, depth, sweep->eye_bit, &runs);
        while (runs != 0) {
            sweep_sector(sweep, pass_through_run(whole, depth, sweep->eye_bit, &runs), row + 1);
        }
    }
    sweep->patch.count = sweep->rows;
    sweep->beyond->sectors[sweep->beyond->count++] = sector;
}

/* Takes `front` through a patch of the wedge that begins at slope `start`, leaving in `beyond` what passes.
 */
static void sweep_patch(const Quadrant *quadrant, Slope start, int first_depth, const Front *front,
                        Front *beyond) {
    int last_depth = int_min(first_depth + PATCH_LINES - 1, quadrant->last_depth);
    int eye_bit = -(int)((start * (start < 0 ? last_depth : first_depth) + HALF + NUDGE) >> SLOPE_BITS);
    int first_line = quadrant->eye_line + quadrant->forward * first_depth,
        origin = quadrant->eye_place - eye_bit;
    uint64_t in_grid = bits_clipped(-origin, quadrant->length - origin);
    beyond->count = 0;
    if (in_grid == 0) {
        return;
    }

    uint64_t seen[PATCH_LINES];
    memset(seen, 0, (size_t)(last_depth - first_depth + 1) * sizeof seen[0]);
    Sweep sweep = {.first_row = bitplane_line(quadrant->opaque, first_line),
                   .stride = quadrant->forward * quadrant->opaque.stride,
                   .first_depth = first_depth,
                   .rows = last_depth - first_depth + 1,
                   .eye_bit = eye_bit,
                   .patch = {quadrant->upright, first_line, quadrant->forward, 0, origin, in_grid, seen},
                   .beyond = beyond};
    for (int i = 0; i < front->count; i++) {
        sweep_sector(&sweep, front->sectors[i], 0);
    }
    for (int row = sweep.patch.count - 1; row >= 0; row--) {
        int half_width = quadrant->half_widths[first_depth + row];
        if (half_width >= first_depth + row) {
            break;
        }
        seen[row] &= bits_clipped(eye_bit - half_width, eye_bit + half_width + 1);
    }
    quadrant->visit(quadrant->context, &sweep.patch);
}

static Slope cut_between_wedges(int index, int wedges) {
    int parts = 2 * CUT_PARTS * index / wedges - CUT_PARTS;
    /* An odd number of parts is never 0, which would meet every centre straight ahead. */
    return (parts | 1) * (ONE / CUT_PARTS);
}

static void sweep_quadrant(const Quadrant *quadrant) {
    int wedges = quadrant->last_depth <= PATCH_LINES ? 1 : 2 * quadrant->last_depth / WEDGE_COLUMNS + 1;
    Slope start = -ONE;
    for (int wedge = 1; wedge <= wedges; wedge++) {
        Slope end = wedge == wedges ? ONE : cut_between_wedges(wedge, wedges);
        Front fronts[2], *front = &fronts[0], *beyond = &fronts[1];
        front->count = 1;
        front->sectors[0] = (Sector){start, end};
        for (int depth = 1; depth <= quadrant->last_depth && front->count > 0; depth += PATCH_LINES) {
            sweep_patch(quadrant, start, depth, front, beyond);
            Front *used = front;
            front = beyond;
            beyond = used;
        }
        start = end;
    }
}

void shadowcast(const Grid *grid, Point eye, int radius, PatchVisitor *visit, void *context) {
    int16_t half_widths[GRID_MAX_SIDE + 1];
    disc_half_widths(radius, int_min(radius, int_max(grid->width, grid->height)), half_widths);
    for (int upright = 0; upright <= 1; upright++) {
        Quadrant quadrant = {.opaque = upright ? grid->opaque_columns : grid->opaque_rows,
                             .upright = upright,
                             .eye_line = upright ? eye.x : eye.y,
                             .eye_place = upright ? eye.y : eye.x,
                             .length = upright ? grid->height : grid->width,
                             .half_widths = half_widths,
                             .visit = visit,
                             .context = context};
        int lines = upright ? grid->width : grid->height;
        for (quadrant.forward = -1; quadrant.forward <= 1; quadrant.forward += 2) {
            int room = quadrant.forward < 0 ? quadrant.eye_line : lines - 1 - quadrant.eye_line;
            quadrant.last_depth = int_min(radius, room);
            sweep_quadrant(&quadrant);
        }
    }
}
