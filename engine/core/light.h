/* Coloured lights over an ambient level. Colours are 0xRRGGBB. */
#ifndef CRESSET_CORE_LIGHT_H
#define CRESSET_CORE_LIGHT_H

#include "core/glow.h"
#include "core/sight.h"

typedef struct {
    int width, height;
    const Grid *grid; /* What the lights shine on; it outlives their use. */
    uint32_t ambient;
    Area bounds;   /* Holds every lit cell. */
    int unclamped; /* Lights added since the sums were last known to be small. */
    /* For small lights: where each cell of the glow lies in `sums`, and its share at each radius. */
    Glow glow;
    int32_t offsets[GLOW_OCTANTS][GLOW_CELLS];
    uint16_t shares[GLOW_MAX_RADIUS + 1][GLOW_CELLS];
    uint64_t sums[]; /* For each cell in reading order, three channels side by side. */
} Light;

/* Call light_reset before anything else. */
size_t light_bytes(int width, int height);
Light *light_init(void *memory, int width, int height);

/* Puts out all lights. `grid` is of the light's size. Cost follows the area that was lit. */
void light_reset(Light *light, const Grid *grid, uint32_t ambient);

/* Shines on `source`, a cell of the grid, and on each clear cell seen from it within `radius`. */
void light_add(Light *light, Point source, int radius, uint32_t color);

/* The share of a light, out of 256, that arrives at a squared distance within its disc. */
int light_falloff(int radius, int distance_squared);

/* The colour of a cell; black outside the grid. An opaque cell has two sides, so it takes its colour from
 * the neighbours that `viewer` sees. With a NULL viewer it has only the ambient colour. */
uint32_t light_at(const Light *light, const Sight *viewer, Point cell);

/* The brightest channel of a colour. */
int light_level(uint32_t color);

/* Drops from `sight` the cells dimmer than `level`, except within `near` king's moves of its eye. */
void light_limit_sight(const Light *light, Sight *sight, int level, int near);

#endif
