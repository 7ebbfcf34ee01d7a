#include "core/shape.h"

#include <stdlib.h>

Line line_between(Point from, Point to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    Point sign = {from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    return (Line){from, to, sign, across, down, across - down};
}

bool line_step(Line *line) {
    if (point_equal(line->at, line->to)) {
        return false;
    }
    int doubled = 2 * line->error;
    if (doubled > -line->down) {
        line->error -= line->down;
        line->at.x += line->sign.x;
    }
    if (doubled < line->across) {
        line->error += line->across;
        line->at.y += line->sign.y;
    }
    return true;
}

/* The midpoint test: is the point half a cell nearer the centre, along the longer axis, inside? */
static bool midpoint_inside(int64_t radius, int64_t along, int64_t aside) {
    return along * along - along + aside * aside < radius * radius;
}

bool disc_contains(int radius, int dx, int dy) {
    int along = int_max(abs(dx), abs(dy)), aside = int_min(abs(dx), abs(dy));
    return along == 0 || midpoint_inside(radius, along, aside);
}

bool circle_contains(int radius, int dx, int dy) {
    int along = int_max(abs(dx), abs(dy)), aside = int_min(abs(dx), abs(dy));
    return disc_contains(radius, along, aside) && !disc_contains(radius, along + 1, aside);
}

void disc_half_widths(int radius, int count, int16_t *half_widths) {
    int aside = count;
    for (int along = 1; along <= count; along++) {
        while (!midpoint_inside(radius, along, aside)) {
            aside--;
        }
        half_widths[along] = (int16_t)aside;
    }
}
