#include "core/glow.h"

#include "core/shape.h"

#include <assert.h>
#include <string.h>

/* An octant's number is made of these. */
enum { LEFT = 1, BACKWARD = 2, UPRIGHT = 4 };

static void list_cells(Glow *glow) {
    int count = 0;
    for (int depth = 1; depth <= GLOW_MAX_RADIUS; depth++) {
        for (int aside = 0; aside <= depth && disc_contains(GLOW_MAX_RADIUS, aside, depth); aside++) {
            uint64_t bit = (uint64_t)1 << count;
            glow->cells[count++] = (Point){aside, depth};
            glow->row_widths[depth]++;
            glow->axis |= aside == 0 ? bit : 0;
            glow->diagonal |= aside == depth ? bit : 0;
            for (int radius = depth; radius <= GLOW_MAX_RADIUS; radius++) {
                glow->up_to_depth[radius] |= bit;
                glow->within[radius] |= disc_contains(radius, aside, depth) ? bit : 0;
            }
        }
    }
    assert(count == GLOW_CELLS);
}

/* A wall shades itself too, since only clear cells are lit. */
static GlowShadow shadow_of(const Glow *glow, Point wall) {
    GlowShadow shadow = {0, 0};
    for (int i = 0; i < GLOW_CELLS; i++) {
        Point cell = glow->cells[i];
        /* How far the ray passes beside the wall's centre, where cell.y stands for half a cell. */
        int miss = 2 * (cell.x * wall.y - wall.x * cell.y);
        uint64_t bit = (uint64_t)(cell.y >= wall.y) << i;
        shadow.rounded_up |= miss >= -cell.y && miss < cell.y ? bit : 0;
        shadow.rounded_down |= miss > -cell.y && miss <= cell.y ? bit : 0;
    }
    return shadow;
}

/* A pattern is read as it lies in the grid, so on the left its highest bit is on the axis. */
static void tabulate_row(const Glow *glow, int depth, bool left, GlowShadow *patterns) {
    int width = glow->row_widths[depth];
    for (int bit = 0; bit < width; bit++) {
        GlowShadow wall = shadow_of(glow, (Point){left ? width - 1 - bit : bit, depth});
        for (int lower = 0; lower < 1 << bit; lower++) {
            patterns[1 << bit | lower] = (GlowShadow){patterns[lower].rounded_up | wall.rounded_up,
                                                      patterns[lower].rounded_down | wall.rounded_down};
        }
    }
}

void glow_init(Glow *glow) {
    memset(glow, 0, sizeof *glow);
    list_cells(glow);
    int first = 0;
    for (int depth = 1; depth <= GLOW_MAX_RADIUS; depth++) {
        tabulate_row(glow, depth, false, glow->shadows[0] + first);
        tabulate_row(glow, depth, true, glow->shadows[LEFT] + first);
        first += 1 << glow->row_widths[depth];
    }
    assert(first == GLOW_ROW_PATTERNS);
}

Point glow_offset(int octant, Point cell) {
    Point offset = {octant & LEFT ? -cell.x : cell.x, octant & BACKWARD ? -cell.y : cell.y};
    return octant & UPRIGHT ? (Point){offset.y, offset.x} : offset;
}

/* Casts the two octants beside one axis, through `depths` rows that are `stride` apart. In a row's window the
 * axis is bit GLOW_MAX_RADIUS. */
static void cast_quadrant(const Glow *glow, const uint64_t *row, ptrdiff_t stride, int origin,
                          uint64_t outside, int depths, uint64_t lit[2]) {
    GlowShadow right = {0, 0}, left = {0, 0};
    size_t first = 0;
    for (int depth = 1; depth <= depths; depth++) {
        row += stride;
        uint64_t walls = bits_window(row, origin) | outside;
        int width = glow->row_widths[depth];
        size_t patterns = (size_t)1 << width;
        GlowShadow on_right = glow->shadows[0][first + (walls >> GLOW_MAX_RADIUS & (patterns - 1))];
        GlowShadow on_left =
            glow->shadows[LEFT][first + (walls >> (GLOW_MAX_RADIUS + 1 - width) & (patterns - 1))];
        right =
            (GlowShadow){right.rounded_up | on_right.rounded_up, right.rounded_down | on_right.rounded_down};
        left = (GlowShadow){left.rounded_up | on_left.rounded_up, left.rounded_down | on_left.rounded_down};
        first += patterns;
    }
    lit[0] = glow->up_to_depth[depths] & ~(right.rounded_up & right.rounded_down);
    lit[LEFT] = glow->up_to_depth[depths] & ~(left.rounded_up & left.rounded_down) & ~glow->axis;
}

void glow_cast(const Glow *glow, const Grid *grid, Point source, int radius, uint64_t lit[GLOW_OCTANTS]) {
    for (int upright = 0; upright <= UPRIGHT; upright += UPRIGHT) {
        Bitplane plane = upright ? grid->opaque_columns : grid->opaque_rows;
        int line = upright ? source.x : source.y, lines = upright ? grid->width : grid->height;
        int origin = (upright ? source.y : source.x) - GLOW_MAX_RADIUS,
            length = upright ? grid->height : grid->width;
        uint64_t outside = ~(~0ULL << int_max(-origin, 0)) | ~0ULL << int_min(length - origin, 63);
        const uint64_t *row = bitplane_line(plane, line);
        uint64_t *octants = lit + upright;
        cast_quadrant(glow, row, plane.stride, origin, outside, int_min(radius, lines - 1 - line), octants);
        cast_quadrant(glow, row, -plane.stride, origin, outside, int_min(radius, line), octants + BACKWARD);
        for (int i = 0; i < UPRIGHT; i++) {
            octants[i] &= glow->within[radius] & ~(upright ? glow->diagonal : 0);
        }
    }
}
