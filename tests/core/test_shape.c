#include "core/aim.h"
#include "core/shape.h"
#include "reference.h"

static void a_line_keeps_within_half_a_cell_of_true(void **state) {
    (void)state;
    for (int dy = -20; dy <= 20; dy++) {
        for (int dx = -20; dx <= 20; dx++) {
            Point from = {3, -2}, to = {from.x + dx, from.y + dy}, before = from;
            int length = int_max(abs(dx), abs(dy)), steps = 0;
            for (Line line = line_between(from, to); line_step(&line); before = line.at) {
                assert_int_equal(int_max(abs(line.at.x - before.x), abs(line.at.y - before.y)), 1);
                assert_true(2 * abs((line.at.x - from.x) * dy - (line.at.y - from.y) * dx) <= length);
                assert_true(++steps <= length);
            }
            assert_true(point_equal(before, to));
        }
    }
}

/* The textbook loop, with its decision variable, for one octant. */
static void the_circle_is_the_midpoint_circle(void **state) {
    (void)state;
    for (int radius = 1; radius <= 200; radius++) {
        int along = radius, decision = 1 - radius;
        for (int aside = 0; aside <= along; aside++) {
            for (int other = aside; other <= radius + 1; other++) {
                assert_int_equal(circle_contains(radius, -other, aside), other == along);
                assert_int_equal(disc_contains(radius, aside, -other), other <= along);
            }
            along -= decision >= 0;
            decision += decision < 0 ? 2 * aside + 3 : 2 * (aside - along) + 3;
        }
    }
    assert_true(circle_contains(0, 0, 0));
    assert_false(disc_contains(0, 1, 0));
}

static void line_of_sight_ignores_its_ends(void **state) {
    (void)state;
    Grid *grid = map_drawn("#..#.\n");
    assert_true(aim_line_is_clear(grid, (Point){0, 0}, (Point){3, 0}));
    assert_true(aim_line_is_clear(grid, (Point){0, 0}, (Point){0, 0}));
    assert_false(aim_line_is_clear(grid, (Point){1, 0}, (Point){4, 0}));
    free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_keeps_within_half_a_cell_of_true),
        cmocka_unit_test(the_circle_is_the_midpoint_circle),
        cmocka_unit_test(line_of_sight_ignores_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
