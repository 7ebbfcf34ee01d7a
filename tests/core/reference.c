#include "reference.h"

#include "core/shape.h"

typedef struct {
    int64_t over, under;
} Ratio;

typedef struct {
    const Grid *grid;
    Point eye, forward;
    bool *seen;
} View;

static void scan(const View *view, int64_t depth, Ratio start, Ratio end) {
    enum { NOTHING, CLEAR, OPAQUE } before = NOTHING;
    for (int64_t column = depth * start.over / start.under - 1; column <= depth * end.over / end.under + 1;
         column++) {
        if ((2 * column + 1) * start.under <= 2 * depth * start.over ||
            (2 * column - 1) * end.under >= 2 * depth * end.over) {
            continue;
        }
        Point cell = {view->eye.x + (int)(view->forward.x != 0 ? view->forward.x * depth : column),
                      view->eye.y + (int)(view->forward.y != 0 ? view->forward.y * depth : column)};
        bool opaque = grid_is_opaque(view->grid, cell);
        bool centre_seen =
            column * start.under >= depth * start.over && column * end.under <= depth * end.over;
        if (grid_contains(view->grid, cell) && (opaque || centre_seen)) {
            view->seen[AT(view->grid, cell)] = true;
        }
        Ratio edge = {2 * column - 1, 2 * depth};
        if (before == OPAQUE && !opaque) {
            start = edge;
        } else if (before == CLEAR && opaque) {
            scan(view, depth + 1, start, edge);
        }
        before = opaque ? OPAQUE : CLEAR;
    }
    if (before == CLEAR) {
        scan(view, depth + 1, start, end);
    }
}

bool *reference_sight(const Grid *grid, Point eye, int radius) {
    bool *seen = allocate((size_t)grid->width * (size_t)grid->height);
    seen[AT(grid, eye)] = true;
    for (int move = 0; move < MOVES_STRAIGHT; move++) {
        scan(&(View){grid, eye, MOVE_STEPS[move], seen}, 1, (Ratio){-1, 1}, (Ratio){1, 1});
    }
    EACH_CELL(grid, cell) {
        seen[AT(grid, cell)] &= disc_contains(radius, cell.x - eye.x, cell.y - eye.y);
    }
    return seen;
}

static bool relax_cell(const Grid *grid, Moves moves, Point cell, int32_t *values) {
    int32_t before = values[AT(grid, cell)];
    for (int move = 0; move < (int)moves; move++) {
        Point next = move_from(cell, move);
        if (grid_contains(grid, next) && values[AT(grid, next)] != FIELD_UNREACHED) {
            int32_t through = values[AT(grid, next)] + int_max(grid->kinds[grid_get(grid, next)].cost, 1);
            values[AT(grid, cell)] = int_min(values[AT(grid, cell)], through);
        }
    }
    return values[AT(grid, cell)] != before;
}

void reference_relax(const Grid *grid, Moves moves, bool reached_only, int32_t *values) {
    int count = grid->width * grid->height;
    for (bool changed = true, backwards = false; changed; backwards = !backwards) {
        changed = false;
        for (int i = 0; i < count; i++) {
            int index = backwards ? count - 1 - i : i;
            Point cell = {index % grid->width, index / grid->width};
            if (!grid_is_solid(grid, cell) && !(reached_only && values[index] == FIELD_UNREACHED)) {
                changed |= relax_cell(grid, moves, cell, values);
            }
        }
    }
}

int32_t *reference_distances(const Grid *grid, const Point *goals, int goal_count, Moves moves) {
    int32_t *distances = allocate((size_t)grid->width * (size_t)grid->height * sizeof(int32_t));
    EACH_CELL(grid, cell) {
        distances[AT(grid, cell)] = FIELD_UNREACHED;
    }
    for (int i = 0; i < goal_count; i++) {
        distances[AT(grid, goals[i])] = 0;
    }
    reference_relax(grid, moves, false, distances);
    return distances;
}
