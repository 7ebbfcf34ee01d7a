#include "peer.h"
#include "reference.h"

static void sight_agrees(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 30; round++) {
        Grid *grid = map_styled(round % MAP_STYLES, 80, 50, &rng);
        Sight *sight = sight_for(grid);
        for (int look = 0; look < 60; look++) {
            Point eye = map_open_cell(grid, &rng);
            int radius = between(&rng, 1, PEER_EXACT_RADIUS);
            sight_compute(sight, grid, eye, radius);
            assert_on_map(peer_agrees_on_sight(grid, sight, radius), grid, eye, eye);
        }
        free(sight);
        free(grid);
    }
}

/* Its Dijkstra judges routes too, since its A* is not always shortest in eight directions. */
static void fields_and_routes_agree(void **state) {
    (void)state;
    Rng rng = seeded(2);
    for (int round = 0; round < 60; round++) {
        Grid *grid = map_styled(round % MAP_STYLES, 80, 50, &rng);
        Moves moves = round % 2 ? MOVES_STRAIGHT : MOVES_DIAGONAL;
        TCOD_Map *map = peer_map(grid, grid_area(grid), false);
        TCOD_Dijkstra *dijkstra = peer_dijkstra(map, moves);
        Field *field = field_for(grid);
        Route *route = route_for(grid);
        Point goal = map_open_cell(grid, &rng);
        TCOD_dijkstra_compute(dijkstra, goal.x, goal.y);
        field_begin(field, grid, moves);
        field_add_goal(field, goal);
        field_spread(field, FIELD_UNLIMITED);
        assert_on_map(peer_agrees_on_field(field, dijkstra), grid, goal, goal);
        for (int trip = 0; trip < 20; trip++) {
            Point from = map_open_cell(grid, &rng);
            assert_true(route_find(route, grid, from, goal, moves));
            assert_float_equal(route->length, TCOD_dijkstra_get_distance(dijkstra, from.x, from.y), 0.1);
        }
        free(route);
        free(field);
        TCOD_dijkstra_delete(dijkstra);
        TCOD_map_delete(map);
        free(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees),
        cmocka_unit_test(fields_and_routes_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
