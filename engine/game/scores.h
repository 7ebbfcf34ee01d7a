/* What finished runs leave in the user's folder: a row of scores.db and a text file under summaries/. */
#ifndef CRESSET_GAME_SCORES_H
#define CRESSET_GAME_SCORES_H

#include "game/error.h"

#include <jansson.h>

/* Records the run that a save's `header` describes, with the library's `summary`. A run has one score:
 * recording it again, as when a winner has played on, replaces that. */
bool scores_record(const json_t *header, const json_t *summary, GameError *error);

/* The best `most` of each campaign, as objects named like the columns; or NULL. */
json_t *scores_list(int most, GameError *error);

#endif
