#include "reference.h"

static void compute(Field *field, const Grid *grid, const Point *goals, int count, Moves moves, int limit) {
    field_begin(field, grid, moves);
    for (int i = 0; i < count; i++) {
        field_add_goal(field, goals[i]);
    }
    field_spread(field, limit);
}

static void check_values(const Field *field, const int32_t *expected, Point goal) {
    EACH_CELL(field->grid, cell) {
        assert_on_map(field_at(field, cell) == expected[AT(field->grid, cell)], field->grid, goal, cell);
    }
}

/* The first step from each cell is on a cheapest way, and all of them go downhill. */
static void check_steps(const Field *field) {
    const Grid *grid = field->grid;
    int32_t greatest = -1;
    EACH_CELL(grid, cell) {
        int32_t here = field_at(field, cell);
        if (here == FIELD_UNREACHED) {
            continue;
        }
        greatest = int_max(greatest, here);
        Point steps[MOVES_DIAGONAL];
        int count = field_steps(field, cell, steps);
        assert_int_equal(count == 0, here == 0);
        for (int i = 0; i < count; i++) {
            assert_true(field_at(field, steps[i]) < here);
        }
        assert_true(count == 0 ||
                    field_at(field, steps[0]) + move_cost_onto(grid, grid_slot(grid, steps[0])) == here);
    }
    Point farthest;
    assert_int_equal(field_farthest(field, FIELD_ANY_TILE, &farthest), greatest >= 0);
    assert_true(greatest < 0 || field_at(field, farthest) == greatest);
}

static void every_tiny_map_matches_the_reference(void **state) {
    (void)state;
    Grid *grid = map_open(4, 4);
    Field *field = field_for(grid);
    for (uint64_t walls = 0; walls < 1U << 16; walls++) {
        map_set_walls(grid, walls);
        Point goal = {1, 2};
        for (Moves moves = MOVES_STRAIGHT; moves <= MOVES_DIAGONAL; moves += MOVES_STRAIGHT) {
            int32_t *expected = reference_distances(grid, &goal, 1, moves);
            compute(field, grid, &goal, 1, moves, FIELD_UNLIMITED);
            check_values(field, expected, goal);
            free(expected);
        }
    }
    free(field);
    free(grid);
}

static void check_random_field(Field *field, const Grid *grid, Rng *rng) {
    Point goals[5];
    for (int i = 0; i < 5; i++) {
        goals[i] = map_any_cell(grid, rng);
    }
    int count = between(rng, 0, 5), limit = between(rng, 0, 1) ? FIELD_UNLIMITED : between(rng, 0, 20);
    Moves moves = between(rng, 0, 1) ? MOVES_STRAIGHT : MOVES_DIAGONAL;
    int32_t *expected = reference_distances(grid, goals, count, moves);
    EACH_CELL(grid, cell) {
        int32_t *value = &expected[AT(grid, cell)];
        *value = *value > limit ? FIELD_UNREACHED : *value;
    }
    compute(field, grid, goals, count, moves, limit);
    check_values(field, expected, goals[0]);
    check_steps(field);

    if (between(rng, 0, 1)) {
        EACH_CELL(grid, cell) {
            int32_t *value = &expected[AT(grid, cell)];
            *value = *value == FIELD_UNREACHED ? *value : -*value * 6 / 5;
        }
        reference_relax(grid, moves, true, expected);
        field_flee(field);
        check_values(field, expected, goals[0]);
    }
    free(expected);
}

static void random_maps_match_the_reference_while_one_field_is_reused(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 240; round++) {
        Grid *grid = map_random(&rng, round % 8 < 2 ? 90 : 30, round % 2 == 0);
        Field *field = field_for(grid);
        for (int again = 0; again < 5; again++) {
            check_random_field(field, grid, &rng);
            Point changed = map_any_cell(grid, &rng);
            grid_set(grid, changed, (Tile)between(&rng, FLOOR, again < 3 ? WALL : MUD));
        }
        free(field);
        free(grid);
    }
}

static void fleeing_goes_past_the_hunter_rather_than_into_a_nook(void **state) {
    (void)state;
    Grid *grid = map_drawn("...#########################################################\n"
                           ".m@.........................................................\n"
                           "............................................................\n");
    Field *field = field_for(grid);
    Point hunter = {2, 1}, at = {1, 1}, steps[MOVES_DIAGONAL];
    compute(field, grid, &hunter, 1, MOVES_STRAIGHT, FIELD_UNLIMITED);
    field_flee(field);
    while (field_steps(field, at, steps) > 0) {
        at = steps[0];
    }
    assert_int_equal(at.x, grid->width - 1);
    free(field);
    free(grid);
}

static void every_cell_of_a_tile_can_be_a_goal(void **state) {
    (void)state;
    Grid *grid = map_drawn("#...~#\n");
    Field *field = field_for(grid);
    field_begin(field, grid, MOVES_STRAIGHT);
    field_add_goal_tile(field, WALL);
    field_spread(field, FIELD_UNLIMITED);
    check_values(field, (const int32_t[]){0, 1, 2, 3, 1, 0}, (Point){0, 0});
    Point found;
    assert_true(field_farthest(field, MUD, &found) && found.x == 4);
    assert_false(field_farthest(field, THORNS, &found));
    free(field);
    free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_map_matches_the_reference),
        cmocka_unit_test(random_maps_match_the_reference_while_one_field_is_reused),
        cmocka_unit_test(fleeing_goes_past_the_hunter_rather_than_into_a_nook),
        cmocka_unit_test(every_cell_of_a_tile_can_be_a_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
