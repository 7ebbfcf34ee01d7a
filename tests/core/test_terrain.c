#include "core/regions.h"
#include "core/terrain.h"
#include "reference.h"

static void check_derived(const Grid *grid) {
    int costly = 0;
    EACH_CELL(grid, cell) {
        TileKind kind = grid->kinds[grid_get(grid, cell)];
        assert_int_equal(grid->costs[grid_slot(grid, cell)], kind.cost);
        assert_int_equal(bits_get(bitplane_line(grid->opaque_rows, cell.y), cell.x), kind.opaque);
        assert_int_equal(bits_get(bitplane_line(grid->opaque_columns, cell.x), cell.y), kind.opaque);
        costly += kind.cost > 1;
    }
    assert_int_equal(grid->costly_cells, costly);
}

static Grid *copy_of(const Grid *grid) {
    Grid *copy = map_open(grid->width, grid->height);
    grid_copy(copy, grid);
    return copy;
}

static void check_drawn(const Grid *grid, const char *rows) {
    Grid *expected = map_drawn(rows);
    assert_int_equal(grid->width, expected->width);
    assert_int_equal(grid->height, expected->height);
    assert_memory_equal(grid->tiles, expected->tiles, (size_t)grid->width * (size_t)grid->height);
    check_derived(grid);
    free(expected);
}

static void fills_and_stamps_are_clipped_and_keep_the_grid_true(void **state) {
    (void)state;
    Rng rng = seeded(1);
    for (int round = 0; round < 300; round++) {
        Grid *before = map_random(&rng, 80, true), *piece = map_random(&rng, 80, true);
        Grid *filled = copy_of(before), *stamped = copy_of(before);
        Point corner = map_any_cell(before, &rng);
        Area area = {corner.x - 30, corner.y - 30, piece->width, piece->height};
        terrain_fill(filled, area, WALL);
        int changed = terrain_stamp(stamped, piece, (Point){area.x, area.y}, MUD), walls = 0;
        EACH_CELL(before, cell) {
            bool inside = area_contains(area, cell);
            Tile old = grid_get(before, cell);
            Tile top = inside ? grid_get(piece, (Point){cell.x - area.x, cell.y - area.y}) : MUD;
            assert_int_equal(grid_get(filled, cell), inside ? WALL : old);
            assert_int_equal(grid_get(stamped, cell), top == MUD ? old : top);
            changed -= grid_get(stamped, cell) != old;
            walls += inside && old == WALL;
        }
        assert_int_equal(changed, 0);
        assert_int_equal(terrain_count(before, area, WALL), walls);
        check_derived(filled);
        check_derived(stamped);
        grid_define(before, FLOOR, (TileKind){true, 2});
        check_derived(before);
        free(before);
        free(piece);
        free(filled);
        free(stamped);
    }
}

static void a_cellular_step_counts_the_old_neighbours(void **state) {
    (void)state;
    Rng rng = seeded(2);
    for (int round = 0; round < 200; round++) {
        Grid *before = map_random(&rng, 30, round % 2 == 0), *after = copy_of(before);
        CellularRule rule = {WALL, FLOOR, round % 10, between(&rng, 0, 9)};
        terrain_cellular(after, rule);
        EACH_CELL(before, cell) {
            int neighbours = 0;
            for (int move = 0; move < MOVES_DIAGONAL; move++) {
                neighbours += grid_is_solid(before, move_from(cell, move));
            }
            Tile old = grid_get(before, cell);
            Tile next = neighbours >= (old == WALL ? rule.survive : rule.birth) ? WALL : FLOOR;
            assert_int_equal(grid_get(after, cell), old > WALL ? old : next);
        }
        check_derived(after);
        free(before);
        free(after);
    }
}

static void a_grid_turns_eight_ways(void **state) {
    (void)state;
    static const char *const ways[TERRAIN_WAYS] = {"#~^\n...\n",   ".#\n.~\n.^\n", "...\n^~#\n",
                                                   "^.\n~.\n#.\n", "^~#\n...\n",   ".^\n.~\n.#\n",
                                                   "...\n#~^\n",   "#.\n~.\n^.\n"};
    Grid *source = map_drawn(ways[0]);
    for (int way = 0; way < TERRAIN_WAYS; way++) {
        Grid *turned = way % 2 ? map_open(2, 3) : map_open(3, 2);
        terrain_turn(turned, source, way);
        check_drawn(turned, ways[way]);
        free(turned);
    }
    free(source);
}

static void tiles_are_found_replaced_and_masked(void **state) {
    (void)state;
    Grid *grid = map_drawn(".~#\n~..\n"), *mask = map_open(3, 2);
    Point found;
    assert_true(terrain_find(grid, MUD, 1, &found) && point_equal(found, (Point){0, 1}));
    assert_false(terrain_find(grid, MUD, 2, &found));
    assert_int_equal(terrain_replace(grid, MUD, WALL), 2);
    check_drawn(grid, ".##\n#..\n");
    terrain_mask(mask, grid, WALL, THORNS);
    check_drawn(mask, "#^^\n^##\n");
    free(mask);
    free(grid);
}

static void a_region_is_what_can_be_walked_to(void **state) {
    (void)state;
    Rng rng = seeded(3);
    for (int round = 0; round < 200; round++) {
        Grid *grid = map_random(&rng, 25, false);
        Moves moves = round % 2 ? MOVES_STRAIGHT : MOVES_DIAGONAL;
        Point start = map_any_cell(grid, &rng);
        int32_t *distances = reference_distances(grid, &start, !grid_is_solid(grid, start), moves);
        Regions *regions = regions_init(allocate(regions_bytes(grid)), grid);
        int size = regions_claim(regions, start, moves);
        EACH_CELL(grid, cell) {
            if (distances[AT(grid, cell)] != FIELD_UNREACHED) {
                assert_int_equal(regions_claim(regions, cell, moves), 0);
                size--;
            }
        }
        assert_int_equal(size, 0);
        free(regions);
        free(distances);
        free(grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fills_and_stamps_are_clipped_and_keep_the_grid_true),
        cmocka_unit_test(a_cellular_step_counts_the_old_neighbours),
        cmocka_unit_test(a_grid_turns_eight_ways),
        cmocka_unit_test(tiles_are_found_replaced_and_masked),
        cmocka_unit_test(a_region_is_what_can_be_walked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
