/* A whole game at one prompt, as JSON: {"state": HEX, "shelf": {KEY: HEX}}.
 * A replay that does not start from a seed starts from one, and stepping back returns to one. */
#ifndef CRESSET_GAME_MOMENT_H
#define CRESSET_GAME_MOMENT_H

#include "game/error.h"
#include "script/script.h"

/* A new moment, or NULL. It shares the shelf of `earlier`, if that is given and the shelf is still the same.
 */
json_t *moment_capture(Script *script, const ScriptShelf *shelf, const json_t *earlier, GameError *error);

/* Makes `shelf` hold the moment's chunks and no others. */
bool moment_fill_shelf(const json_t *moment, const ScriptShelf *shelf, GameError *error);

/* The live state, which the caller frees; or NULL. */
void *moment_state(const json_t *moment, size_t *size, GameError *error);

#endif
