/* Maps and core values for tests and benchmarks. Whatever is returned by pointer is released with free. */
#ifndef CRESSET_TESTS_CORE_MAPS_H
#define CRESSET_TESTS_CORE_MAPS_H

#include "core/field.h"
#include "core/light.h"
#include "core/rng.h"
#include "core/route.h"

/* Drawn as . # ~ ^ in that order. Mud costs 3, and thorns the most that a tile can. */
enum { FLOOR, WALL, MUD, THORNS };

typedef enum { MAP_ROOMS, MAP_CAVES, MAP_PILLARS, MAP_STYLES } MapStyle;

#define EACH_CELL(grid, cell)                                                                                \
    for (Point cell = {0, 0}; (cell).y < (grid)->height;                                                     \
         (cell) = (cell).x + 1 < (grid)->width ? (Point){(cell).x + 1, (cell).y} : (Point){0, (cell).y + 1})

/* Zeroed memory; ends the process if there is none. */
void *allocate(size_t bytes);

Rng seeded(uint64_t seed);
int between(Rng *rng, int low, int high);

Grid *map_open(int width, int height);

/* Each row ends with a newline. Any other character than the four tiles' is floor. */
Grid *map_drawn(const char *rows);

/* Makes each cell a wall or floor by a bit of `walls`, in reading order. */
void map_set_walls(Grid *grid, uint64_t walls);

/* Up to `longest` a side, with a random share of walls, and mud and thorns if `weighted`. */
Grid *map_random(Rng *rng, int longest, bool weighted);

/* A connected map such as a game would have. Pillars cover a tenth of theirs. */
Grid *map_styled(MapStyle style, int width, int height, Rng *rng);

Point map_any_cell(const Grid *grid, Rng *rng);
Point map_open_cell(const Grid *grid, Rng *rng);

/* Draws the map on stderr with two cells marked A and B, for a failing test. */
void map_print(const Grid *grid, Point a, Point b);

Sight *sight_for(const Grid *grid);
Light *light_for(const Grid *grid, uint32_t ambient);
Field *field_for(const Grid *grid);
Route *route_for(const Grid *grid);

#endif
