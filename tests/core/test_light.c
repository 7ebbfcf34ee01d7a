#include "reference.h"

static void add_plainly(const Grid *grid, Point source, int radius, uint32_t color, int (*sums)[3]) {
    bool *seen = reference_sight(grid, source, radius);
    EACH_CELL(grid, cell) {
        if (seen[AT(grid, cell)] && (!grid_is_opaque(grid, cell) || point_equal(cell, source))) {
            int dx = cell.x - source.x, dy = cell.y - source.y;
            for (int channel = 0; channel < 3; channel++) {
                sums[AT(grid, cell)][channel] +=
                    (int)(color >> 8 * channel & 255) * light_falloff(radius, dx * dx + dy * dy) / 256;
            }
        }
    }
    free(seen);
}

static void check_random_lights(const Grid *grid, Light *light, Rng *rng) {
    int(*sums)[3] = allocate((size_t)grid->width * (size_t)grid->height * sizeof *sums);
    uint32_t ambient = (uint32_t)rng_next(rng) & 0x3f3f3f;
    light_reset(light, grid, ambient);
    for (int lamps = between(rng, 0, 6); lamps > 0; lamps--) {
        Point source = map_any_cell(grid, rng);
        int radius = between(rng, 0, lamps == 1 ? 90 : GLOW_MAX_RADIUS + 3);
        uint32_t color = (uint32_t)rng_next(rng) & 0xffffff;
        light_add(light, source, radius, color);
        add_plainly(grid, source, radius, color, sums);
    }
    EACH_CELL(grid, cell) {
        for (int channel = 0; channel < 3; channel++) {
            int expected = int_min(255, sums[AT(grid, cell)][channel] + (int)(ambient >> 8 * channel & 255));
            assert_on_map((int)(light_at(light, NULL, cell) >> 8 * channel & 255) == expected, grid, cell,
                          cell);
        }
    }
    free(sums);
}

static void check_limited_sight(const Grid *grid, const Light *light, Rng *rng) {
    Sight *whole = sight_for(grid), *limited = sight_for(grid);
    Point eye = map_any_cell(grid, rng);
    int level = between(rng, 0, 160), near = between(rng, 0, 2);
    int radius = between(rng, 0, 120);
    sight_compute(whole, grid, eye, radius);
    sight_compute(limited, grid, eye, radius);
    light_limit_sight(light, limited, level, near);
    Area felt = area_around(eye, near);
    EACH_CELL(grid, cell) {
        bool noticed = area_contains(felt, cell) || light_level(light_at(light, whole, cell)) >= level;
        assert_on_map(sight_has(limited, cell) == (sight_has(whole, cell) && noticed), grid, eye, cell);
    }
    free(whole);
    free(limited);
}

static void lights_add_up_as_the_plain_sum_does(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 150; round++) {
        Grid *grid = map_random(&rng, round % 5 == 0 ? 150 : 40, false);
        Light *light = light_for(grid, 0);
        for (int again = 0; again < 3; again++) {
            check_random_lights(grid, light, &rng);
            check_limited_sight(grid, light, &rng);
        }
        free(light);
        free(grid);
    }
}

static void light_falls_with_the_square_of_distance(void **state) {
    (void)state;
    for (int radius = 0; radius <= 64; radius++) {
        int reach = radius * radius + radius + 1;
        for (int squared = 0; squared < reach; squared++) {
            assert_true(abs(light_falloff(radius, squared) - 256 * (reach - squared) / reach) <= 1);
        }
        assert_int_equal(light_falloff(radius, 0), 256);
    }
}

static void a_wall_is_lit_only_from_the_side_that_has_the_torch(void **state) {
    (void)state;
    Grid *grid = map_drawn("#####\n@.#.*\n#####\n");
    Light *light = light_for(grid, 0);
    Sight *sight = sight_for(grid);
    light_add(light, (Point){4, 1}, 8, 0xffffff);
    sight_compute(sight, grid, (Point){0, 1}, 8);
    assert_true(sight_has(sight, (Point){2, 1}));
    EACH_CELL(grid, cell) {
        assert_on_map(!sight_has(sight, cell) || light_at(light, sight, cell) == 0, grid, sight->eye, cell);
    }
    light_limit_sight(light, sight, 1, 1);
    assert_false(sight_has(sight, (Point){2, 1}));

    sight_compute(sight, grid, (Point){4, 1}, 8);
    assert_int_equal(light_at(light, sight, (Point){2, 1}), light_at(light, NULL, (Point){3, 1}));
    assert_true(light_level(light_at(light, sight, (Point){2, 1})) > 200);
    free(sight);
    free(light);
    free(grid);
}

static void no_number_of_lights_spills_into_another_channel(void **state) {
    (void)state;
    Grid *grid = map_open(3, 1);
    Light *light = light_for(grid, 0x0000ff);
    for (int i = 0; i < 30000; i++) {
        light_add(light, (Point){1, 0}, 1, 0x0000ff);
        assert_int_equal(light_at(light, NULL, (Point){1, 0}), 0x0000ff);
    }
    assert_int_equal(light_at(light, NULL, (Point){-1, 0}), 0);
    free(light);
    free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lights_add_up_as_the_plain_sum_does),
        cmocka_unit_test(light_falls_with_the_square_of_distance),
        cmocka_unit_test(a_wall_is_lit_only_from_the_side_that_has_the_torch),
        cmocka_unit_test(no_number_of_lights_spills_into_another_channel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
