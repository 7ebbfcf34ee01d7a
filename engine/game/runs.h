/* The saved runs in the user's folder, where each is saves/CAMPAIGN/RUN.save. */
#ifndef CRESSET_GAME_RUNS_H
#define CRESSET_GAME_RUNS_H

#include "game/error.h"

#include <jansson.h>

/* The caller frees it. */
char *runs_path(const char *campaign, const char *id, GameError *error);

/* The headers of one campaign's saves, or with NULL of all, latest first. Each gains its "path"; that of a
 * save that cannot be opened has a "problem". */
json_t *runs_list(const char *campaign);

/* The save to resume for this list of packs, or NULL: the latest unfinished run that has them all. Runs that
 * earn no score are for `is_dev` alone, and the others are safe from it. If the very latest cannot be opened
 * it is that one, so that the player hears of it. The caller frees it. */
char *runs_latest(const json_t *packs, bool is_dev);

#endif
