/* The file of --draws: one fraction a line, such as 37/256. */
#ifndef CRESSET_GAME_DRAWS_H
#define CRESSET_GAME_DRAWS_H

#include "game/error.h"

#include <jansson.h>

/* A new list of [numerator, denominator], or NULL. */
json_t *draws_read(const char *path, GameError *error);

#endif
