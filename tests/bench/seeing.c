/* Field of view and light. libtcod is given maps that are already cropped, and its fastest algorithm for
 * each. */
#include "bench.h"
#include "peer.h"

#include <math.h>
#include <string.h>

enum { EYE_COUNT = 200, LAMP_COUNT = 1000, LAMP_RADIUS = 8, FRAME_COUNT = 2, LANE_BITS = 21 };

typedef struct {
    Point cell;
    uint32_t color;
    Area crop;
    TCOD_Map *map;
} Spot;

typedef struct {
    const Grid *grid;
    int radius, count;
    Spot *spots;
    TCOD_fov_algorithm_t algorithm;
    Sight *sight;
    Light *light;
    uint64_t *peer_sums;
    uint16_t shares[2 * LAMP_RADIUS * LAMP_RADIUS + 1]; /* By squared distance. */
} Scene;

static Spot spot_at(const Scene *scene, Point cell, uint32_t color) {
    Area crop = peer_crop(scene->grid, cell, scene->radius);
    return (Spot){cell, color, crop, peer_map(scene->grid, crop, false)};
}

static void release(Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        TCOD_map_delete(scene->spots[i].map);
    }
    free(scene->spots);
    free(scene->sight);
    free(scene->light);
    free(scene->peer_sums);
}

static void peer_look_from(const Scene *scene, const Spot *spot) {
    TCOD_map_compute_fov(spot->map, spot->cell.x - spot->crop.x, spot->cell.y - spot->crop.y, scene->radius,
                         true, scene->algorithm);
}

static void peer_looks(void *context) {
    const Scene *scene = context;
    for (int i = 0; i < EYE_COUNT; i++) {
        peer_look_from(scene, &scene->spots[i]);
    }
}

static void our_looks(void *context) {
    const Scene *scene = context;
    for (int i = 0; i < EYE_COUNT; i++) {
        sight_compute(scene->sight, scene->grid, scene->spots[i].cell, scene->radius);
    }
}

static void choose_fastest_algorithm(Scene *scene) {
    static const TCOD_fov_algorithm_t algorithms[] = {
        FOV_BASIC, FOV_DIAMOND, FOV_SHADOW, FOV_PERMISSIVE_0, FOV_RESTRICTIVE, FOV_SYMMETRIC_SHADOWCAST};
    TCOD_fov_algorithm_t fastest = FOV_BASIC;
    double least = INFINITY;
    for (int trial = 0; trial < 3 * 6; trial++) {
        scene->algorithm = algorithms[trial % 6];
        double seconds = bench_time(peer_looks, scene);
        fastest = seconds < least ? scene->algorithm : fastest;
        least = fmin(seconds, least);
    }
    scene->algorithm = fastest;
}

static double fov_case(const Bench *bench, const char *name, const Grid *grid, int radius, Rng *rng) {
    Scene scene = {grid, radius, EYE_COUNT, allocate(EYE_COUNT * sizeof(Spot)), .sight = sight_for(grid)};
    for (int i = 0; i < EYE_COUNT; i++) {
        scene.spots[i] = spot_at(&scene, map_open_cell(grid, rng), 0);
        sight_compute(scene.sight, grid, scene.spots[i].cell, radius);
        bench_require(peer_agrees_on_sight(grid, scene.sight, radius),
                      "a field of view differs from libtcod's");
    }
    choose_fastest_algorithm(&scene);
    double ratio = bench_duel(bench, name, (Duel){our_looks, peer_looks, &scene, EYE_COUNT});
    release(&scene);
    return ratio;
}

double bench_fov(const Bench *bench) {
    return bench_over_maps(bench, fov_case, "radius", (const int[]){8, 20, 0});
}

static uint64_t to_lanes(uint64_t color) {
    return (color >> 16 & 255) << 2 * LANE_BITS | (color >> 8 & 255) << LANE_BITS | (color & 255);
}

/* The peer gets our way of summing: three channels in a word, dimmed by one multiplication. */
static void peer_sum(const Scene *scene, const Spot *spot, const TCOD_Map *seen) {
    uint64_t color = to_lanes(spot->color);
    const struct TCOD_MapCell *cell = seen->cells;
    Area crop = spot->crop;
    Point source = spot->cell;
    for (int y = crop.y; y < crop.y + crop.height; y++) {
        uint64_t *sums = scene->peer_sums + (ptrdiff_t)y * scene->grid->width;
        for (int x = crop.x; x < crop.x + crop.width; x++, cell++) {
            if (cell->fov && cell->transparent) {
                int squared = (x - source.x) * (x - source.x) + (y - source.y) * (y - source.y);
                sums[x] += color * scene->shares[squared] >> 8 & to_lanes(0xffffff);
            }
        }
    }
}

static size_t sum_bytes(const Grid *grid) {
    return (size_t)grid->width * (size_t)grid->height * sizeof(uint64_t);
}

static void peer_frames(void *context) {
    const Scene *scene = context;
    for (int i = 0; i < scene->count; i++) {
        if (i % LAMP_COUNT == 0) {
            memset(scene->peer_sums, 0, sum_bytes(scene->grid));
        }
        peer_look_from(scene, &scene->spots[i]);
        peer_sum(scene, &scene->spots[i], scene->spots[i].map);
    }
}

static void our_frames(void *context) {
    const Scene *scene = context;
    for (int i = 0; i < scene->count; i++) {
        if (i % LAMP_COUNT == 0) {
            light_reset(scene->light, scene->grid, 0);
        }
        light_add(scene->light, scene->spots[i].cell, LAMP_RADIUS, scene->spots[i].color);
    }
}

/* Compares the sums of the last frame before they are cut to 255, since so many lights make most cells white.
 */
static void check_lights(Scene *scene) {
    our_frames(scene);
    for (int i = scene->count - LAMP_COUNT; i < scene->count; i++) {
        TCOD_Map *seen = peer_sight(scene->grid, scene->spots[i].cell, LAMP_RADIUS);
        peer_sum(scene, &scene->spots[i], seen);
        TCOD_map_delete(seen);
    }
    bench_require(memcmp(scene->light->sums, scene->peer_sums, sum_bytes(scene->grid)) == 0,
                  "the light differs from the sum over libtcod's fields of view");
}

static double light_case(const Bench *bench, const char *name, const Grid *grid, int radius, Rng *rng) {
    Scene scene = {grid, radius, FRAME_COUNT * LAMP_COUNT, .light = light_for(grid, 0),
                   .peer_sums = allocate(sum_bytes(grid))};
    scene.spots = allocate((size_t)scene.count * sizeof(Spot));
    for (int squared = 0; squared <= radius * radius + radius; squared++) {
        scene.shares[squared] = (uint16_t)light_falloff(radius, squared);
    }
    for (int i = 0; i < LAMP_COUNT; i++) {
        Point cell = map_open_cell(grid, rng);
        scene.spots[i] = spot_at(&scene, cell, (uint32_t)rng_next(rng) & 0xffffff);
    }
    for (int i = LAMP_COUNT; i < scene.count; i++) {
        const Spot *before = &scene.spots[i - LAMP_COUNT];
        Point moved = move_from(before->cell, between(rng, 0, MOVES_DIAGONAL - 1));
        scene.spots[i] = spot_at(&scene, grid_is_solid(grid, moved) ? before->cell : moved, before->color);
    }
    check_lights(&scene);
    choose_fastest_algorithm(&scene);
    double ratio = bench_duel(bench, name, (Duel){our_frames, peer_frames, &scene, FRAME_COUNT});
    release(&scene);
    return ratio;
}

double bench_light(const Bench *bench) {
    return bench_over_maps(bench, light_case, "radius", (const int[]){LAMP_RADIUS, 0});
}
