/* The view is cut into four quadrants, whose rows lie across the way they look. A quadrant too wide for a
 * word is cut further, into wedges. Each is swept a row at a time, keeping the sectors that no wall has
 * shaded yet. */
#include "core/shadowcast.h"

#include "core/shape.h"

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

/* The sectors at one depth, and room for those at the next. */
typedef struct {
    Sector *sectors, *spare;
    int count;
} Front;

/* The bits from `first` to `last`, which are within the word; none if `last` is one short of `first`. */
static uint64_t bits_between(int64_t first, int64_t last) {
    return ((uint64_t)1 << (last + 1)) - ((uint64_t)1 << first);
}

/* The same for any two numbers, and only up to bit 62. */
static uint64_t bits_clipped(int first, int last) {
    first = int_max(first, 0);
    last = int_min(last, 62);
    return first <= last ? bits_between(first, last) : 0;
}

/* Takes the front through a row whose bit `eye_bit` is straight ahead, and in which the cells `open` let
 * light pass. Returns the cells that it touches, and sets `centres` to those whose centre it covers. */
static uint64_t cross_row(Front *front, int depth, int eye_bit, uint64_t open, uint64_t *centres) {
    Slope half_column = depth <= PATCH_LINES ? HALF_COLUMNS[depth - 1] : HALF / depth;
    Slope ahead = eye_bit * ONE, first_edge = (-2 * eye_bit - 1) * half_column;
    Sector *const sectors = front->sectors, *const next_sectors = front->spare, *next = next_sectors;
    uint64_t touched = 0;
    for (int i = front->count - 1; i >= 0; i--) {
        Sector sector = sectors[i];
        Slope left = ahead + sector.start * depth + NUDGE, right = ahead + sector.end * depth + NUDGE;
        uint64_t span = bits_between((left + HALF) >> SLOPE_BITS, (right + HALF - 2 * NUDGE) >> SLOPE_BITS);
        touched |= span;
        *centres |= bits_between((left + ONE - 2 * NUDGE) >> SLOPE_BITS, right >> SLOPE_BITS);

        /* Each run of open cells lets a part of the sector through. Adding a run's lowest bit carries to its
         * end. */
        for (uint64_t runs = span & open; runs != 0; next++) {
            uint64_t carried = runs + (runs & (0 - runs));
            Slope start = first_edge + 2 * half_column * __builtin_ctzll(runs);
            Slope end = first_edge + 2 * half_column * __builtin_ctzll(carried);
            next->start = start > sector.start ? start : sector.start;
            next->end = end < sector.end ? end : sector.end;
            runs &= carried;
        }
    }
    *front = (Front){next_sectors, sectors, (int)(next - next_sectors)};
    return touched;
}

/* Sweeps up to PATCH_LINES rows of the wedge that begins at slope `start`. */
static void sweep_patch(const Quadrant *quadrant, Front *front, Slope start, int first_depth) {
    int last_depth = int_min(first_depth + PATCH_LINES - 1, quadrant->last_depth);
    int eye_bit = -(int)((start * (start < 0 ? last_depth : first_depth) + HALF + NUDGE) >> SLOPE_BITS);
    Patch patch;
    patch.upright = quadrant->upright;
    patch.forward = quadrant->forward;
    patch.first_line = quadrant->eye_line + quadrant->forward * first_depth;
    patch.origin = quadrant->eye_place - eye_bit;
    uint64_t in_grid = bits_clipped(-patch.origin, quadrant->length - 1 - patch.origin);
    if (in_grid == 0) {
        front->count = 0;
        return;
    }

    /* Diagonals belong to two quadrants. The upright ones leave out their clear cells. */
    uint64_t low_diagonal = 0, high_diagonal = 0;
    if (quadrant->upright) {
        low_diagonal = bits_clipped(eye_bit - first_depth, eye_bit - first_depth);
        high_diagonal = bits_clipped(eye_bit + first_depth, eye_bit + first_depth);
    }

    const uint64_t *line = bitplane_line(quadrant->opaque, patch.first_line);
    int count = 0;
    for (int depth = first_depth; depth <= last_depth && front->count > 0; depth++, count++) {
        int half_width = quadrant->half_widths[depth];
        uint64_t in_reach =
            half_width < depth ? in_grid & bits_clipped(eye_bit - half_width, eye_bit + half_width) : in_grid;
        uint64_t opaque =
            bits_window(line + count * quadrant->forward * quadrant->opaque.stride, patch.origin) & in_reach;
        uint64_t open = in_reach ^ opaque, centres = 0;
        /* A clear cell is seen only if its centre is, which is what makes sight mutual. */
        patch.opaque[count] = cross_row(front, depth, eye_bit, open, &centres) & opaque;
        patch.clear[count] = centres & open & ~(low_diagonal >> count | high_diagonal << count);
    }
    patch.count = count;
    quadrant->visit(quadrant->context, &patch);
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
        Sector sectors[MOST_SECTORS], spare[MOST_SECTORS];
        sectors[0] = (Sector){start, end};
        Front front = {sectors, spare, 1};
        for (int depth = 1; depth <= quadrant->last_depth && front.count > 0; depth += PATCH_LINES) {
            sweep_patch(quadrant, &front, start, depth);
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
