#include "core/aim.h"
#include "core/terrain.h"
#include "reference.h"

static void check_against_reference(const Grid *grid, Sight *sight, Point eye, int radius) {
    bool *expected = reference_sight(grid, eye, radius);
    sight_compute(sight, grid, eye, radius);
    EACH_CELL(grid, cell) {
        assert_on_map(sight_has(sight, cell) == expected[AT(grid, cell)], grid, eye, cell);
    }
    Point cursor = sight_before_first(sight);
    EACH_CELL(grid, cell) {
        if (expected[AT(grid, cell)]) {
            assert_on_map(sight_next(sight, &cursor) && point_equal(cursor, cell), grid, eye, cell);
        }
    }
    assert_false(sight_next(sight, &cursor));
    free(expected);
}

/* `sight` has no limit of radius. */
static void check_aim(const Grid *grid, const Sight *sight, Point target) {
    Ray ray;
    bool aimed = aim_at(grid, sight->eye, target, &ray);
    assert_on_map(aimed == sight_has(sight, target), grid, sight->eye, target);
    Point at = sight->eye;
    for (int step = 1; aimed && step <= ray.length; step++) {
        Point next = ray_cell(&ray, step);
        assert_int_equal(int_max(abs(next.x - at.x), abs(next.y - at.y)), 1);
        assert_on_map(step == ray.length || !grid_is_opaque(grid, next), grid, sight->eye, target);
        at = next;
    }
    assert_true(!aimed || point_equal(at, target));
}

static void check_mutual(const Grid *grid, Sight *sight) {
    int count = grid->width * grid->height;
    bool *sees = allocate((size_t)count * (size_t)count);
    EACH_CELL(grid, eye) {
        sight_compute(sight, grid, eye, 9);
        EACH_CELL(grid, cell) {
            sees[AT(grid, eye) * count + AT(grid, cell)] = sight_has(sight, cell);
            if (AT(grid, cell) < AT(grid, eye) && !grid_is_opaque(grid, eye) && !grid_is_opaque(grid, cell)) {
                assert_on_map(sight_has(sight, cell) == sees[AT(grid, cell) * count + AT(grid, eye)], grid,
                              eye, cell);
            }
        }
    }
    free(sees);
}

static void every_tiny_map_matches_the_reference_and_can_be_aimed_across(void **state) {
    (void)state;
    Grid *shapes[] = {map_open(4, 4), map_open(5, 3), map_open(2, 7)};
    for (int shape = 0; shape < 3; shape++) {
        Grid *grid = shapes[shape];
        Sight *sight = sight_for(grid);
        for (uint64_t walls = 0; walls < 1U << grid->width * grid->height; walls += 2) {
            map_set_walls(grid, walls);
            check_against_reference(grid, sight, (Point){0, 0}, SIGHT_UNLIMITED);
            EACH_CELL(grid, cell) {
                check_aim(grid, sight, cell);
            }
        }
        free(sight);
        free(grid);
    }
}

static void sight_is_mutual_on_every_tiny_map(void **state) {
    (void)state;
    Grid *grid = map_open(5, 3);
    Sight *sight = sight_for(grid);
    for (uint64_t walls = 0; walls < 1U << 15; walls++) {
        map_set_walls(grid, walls);
        check_mutual(grid, sight);
    }
    free(sight);
    free(grid);
}

static void sight_is_mutual_on_random_maps(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 100; round++) {
        Grid *grid = map_random(&rng, 20, false);
        Sight *sight = sight_for(grid);
        check_mutual(grid, sight);
        free(sight);
        free(grid);
    }
}

static void random_maps_match_the_reference_and_can_be_aimed_across(void **state) {
    (void)state;
    Rng rng = seeded(2);
    for (int round = 0; round < 150; round++) {
        Grid *grid = map_random(&rng, round % 5 == 0 ? 200 : 70, false);
        Sight *sight = sight_for(grid);
        for (int look = 0; look < 6; look++) {
            Point eye = map_any_cell(grid, &rng);
            check_against_reference(grid, sight, eye, between(&rng, 0, look * 16));
        }
        check_against_reference(grid, sight, map_any_cell(grid, &rng), SIGHT_UNLIMITED);
        EACH_CELL(grid, cell) {
            check_aim(grid, sight, cell);
        }
        free(sight);
        free(grid);
    }
}

static void slopes_stay_exact_across_the_longest_map(void **state) {
    (void)state;
    Rng rng = seeded(3);
    Grid *grid = map_open(GRID_MAX_SIDE, 40);
    Sight *sight = sight_for(grid);
    for (int round = 0; round < 4; round++) {
        for (int pillar = 0; pillar < 40; pillar++) {
            grid_set(grid, map_any_cell(grid, &rng), WALL);
        }
        check_against_reference(grid, sight, (Point){round % 2 * (GRID_MAX_SIDE - 1), round * 10},
                                SIGHT_UNLIMITED);
    }
    free(sight);
    free(grid);
}

static void an_alcove_and_a_corridor_agree(void **state) {
    (void)state;
    Grid *grid = map_drawn("####@####\nM........\n#########\n");
    Sight *sight = sight_for(grid);
    Point hero = {4, 0}, monster = {0, 1};
    sight_compute(sight, grid, hero, SIGHT_UNLIMITED);
    bool hero_sees = sight_has(sight, monster);
    sight_compute(sight, grid, monster, SIGHT_UNLIMITED);
    assert_int_equal(sight_has(sight, hero), hero_sees);
    free(sight);
    free(grid);
}

static void remembering_counts_only_what_is_new(void **state) {
    (void)state;
    Grid *map = map_drawn("..#.\n"), *known = map_open(4, 1);
    terrain_fill(known, grid_area(known), MUD);
    Sight *sight = sight_for(map);
    sight_compute(sight, map, (Point){0, 0}, 9);
    assert_int_equal(sight_remember(sight, map, known), 3);
    assert_int_equal(sight_remember(sight, map, known), 0);
    assert_true(grid_is_opaque(known, (Point){2, 0}));
    assert_int_equal(grid_get(known, (Point){3, 0}), MUD);
    free(sight);
    free(known);
    free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_map_matches_the_reference_and_can_be_aimed_across),
        cmocka_unit_test(sight_is_mutual_on_every_tiny_map),
        cmocka_unit_test(sight_is_mutual_on_random_maps),
        cmocka_unit_test(random_maps_match_the_reference_and_can_be_aimed_across),
        cmocka_unit_test(slopes_stay_exact_across_the_longest_map),
        cmocka_unit_test(an_alcove_and_a_corridor_agree),
        cmocka_unit_test(remembering_counts_only_what_is_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
