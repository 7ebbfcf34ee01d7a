/* libtcod's answers, for tests and benchmarks to compare with. */
#ifndef CRESSET_TESTS_CORE_PEER_H
#define CRESSET_TESTS_CORE_PEER_H

#include "maps.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

/* Further out, libtcod's floating-point slopes go wrong. */
enum { PEER_EXACT_RADIUS = 24 };

/* A copy of an area of the grid, upside down if `flipped`. Release it with TCOD_map_delete. */
TCOD_Map *peer_map(const Grid *grid, Area area, bool flipped);

/* The part of the grid that is within reach of an eye. */
Area peer_crop(const Grid *grid, Point eye, int radius);

/* That part as a map, with libtcod's symmetric field of view in it. libtcod rounds ties to one side, so a
 * cell counts as seen only if it is seen on the map turned upside down too. */
TCOD_Map *peer_sight(const Grid *grid, Point eye, int radius);

bool peer_agrees_on_sight(const Grid *grid, const Sight *sight, int radius);

/* A Dijkstra map in which every move costs 1. Release it with TCOD_dijkstra_delete. */
TCOD_Dijkstra *peer_dijkstra(TCOD_Map *map, Moves moves);

/* Whether the field holds the distances that `dijkstra` has computed. */
bool peer_agrees_on_field(const Field *field, TCOD_Dijkstra *dijkstra);

#endif
