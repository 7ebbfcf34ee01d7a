#include "core/terrain.h"
#include "reference.h"

/* The least cost from a cell that may itself be solid. */
static int32_t cheapest(const Grid *grid, Point from, const Point *goals, int count, Moves moves) {
    int32_t *distances = reference_distances(grid, goals, count, moves);
    int32_t best = distances[AT(grid, from)];
    for (int move = 0; move < (int)moves; move++) {
        Point next = move_from(from, move);
        if (grid_contains(grid, next) && distances[AT(grid, next)] != FIELD_UNREACHED) {
            best = int_min(best, distances[AT(grid, next)] + move_cost_onto(grid, grid_slot(grid, next)));
        }
    }
    free(distances);
    return best;
}

/* Walks the route, checking each step and the cost, and returns its end. */
static Point walk(const Route *route, const Grid *grid, Point at, Moves moves) {
    uint32_t cost = 0;
    for (int step = 1; step <= route->length; step++) {
        Point next = route_step(route, step);
        int across = abs(next.x - at.x), down = abs(next.y - at.y);
        assert_int_equal(moves == MOVES_STRAIGHT ? across + down : int_max(across, down), 1);
        assert_true(step == route->length || !grid_is_solid(grid, next));
        cost += (uint32_t)move_cost_onto(grid, grid_slot(grid, next));
        at = next;
    }
    assert_int_equal(cost, route->cost);
    return at;
}

static void check_route(Route *route, const Grid *grid, Point from, Point to, Moves moves) {
    int32_t expected = cheapest(grid, from, &to, 1, moves);
    bool found = route_find(route, grid, from, to, moves);
    assert_on_map((found ? (int32_t)route->cost : FIELD_UNREACHED) == expected, grid, from, to);
    assert_true(found ? point_equal(walk(route, grid, from, moves), to) : route->length == 0);
}

static void every_tiny_map_gives_a_shortest_route(void **state) {
    (void)state;
    Grid *grid = map_open(4, 4);
    Route *route = route_for(grid);
    for (uint64_t walls = 0; walls < 1U << 16; walls++) {
        map_set_walls(grid, walls);
        check_route(route, grid, (Point){0, 1}, (Point){3, 2}, MOVES_STRAIGHT);
        check_route(route, grid, (Point){3, 0}, (Point){0, 2}, MOVES_DIAGONAL);
    }
    free(route);
    free(grid);
}

static void random_maps_give_cheapest_routes(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 300; round++) {
        Grid *grid = map_random(&rng, round % 10 < 2 ? 70 : 30, round % 2 == 0);
        Route *route = route_for(grid);
        route->mark = 3; /* So that the marks run out and start again. */
        for (int again = 0; again < 8; again++) {
            Point from = map_any_cell(grid, &rng), to = map_any_cell(grid, &rng);
            check_route(route, grid, from, to, again % 2 ? MOVES_STRAIGHT : MOVES_DIAGONAL);
        }
        free(route);
        free(grid);
    }
}

static void the_nearest_cell_of_a_tile_is_found(void **state) {
    (void)state;
    enum { GOAL = 9 };
    Rng rng = seeded(2);
    for (int round = 0; round < 400; round++) {
        Grid *grid = map_random(&rng, 25, round % 2 == 0);
        Route *route = route_for(grid);
        grid_define(grid, GOAL, (TileKind){false, (uint8_t)between(&rng, 0, 2)});
        Point goals[3], from = map_any_cell(grid, &rng);
        int count = between(&rng, 0, 3);
        for (int i = 0; i < count; i++) {
            goals[i] = map_any_cell(grid, &rng);
            grid_set(grid, goals[i], GOAL);
        }
        Moves moves = between(&rng, 0, 1) ? MOVES_STRAIGHT : MOVES_DIAGONAL;
        bool found = route_find_tile(route, grid, from, GOAL, moves);
        assert_int_equal(found ? (int32_t)route->cost : FIELD_UNREACHED,
                         cheapest(grid, from, goals, count, moves));
        assert_true(!found || grid_get(grid, walk(route, grid, from, moves)) == GOAL);
        free(route);
        free(grid);
    }
}

static void a_route_over_open_ground_does_not_wander(void **state) {
    (void)state;
    Grid *grid = map_open(21, 21);
    Route *route = route_for(grid);
    Point centre = {10, 10};
    EACH_CELL(grid, to) {
        Area between_ends = area_join(area_around(centre, 0), area_around(to, 0));
        assert_true(route_find(route, grid, centre, to, MOVES_DIAGONAL));
        for (int step = 1; step <= route->length; step++) {
            assert_on_map(area_contains(between_ends, route_step(route, step)), grid, to,
                          route_step(route, step));
        }
    }
    free(route);
    free(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tiny_map_gives_a_shortest_route),
        cmocka_unit_test(random_maps_give_cheapest_routes),
        cmocka_unit_test(the_nearest_cell_of_a_tile_is_found),
        cmocka_unit_test(a_route_over_open_ground_does_not_wander),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
