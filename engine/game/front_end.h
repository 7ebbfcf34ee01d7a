/* How engine/cli calls a front end. Each declares one function in ui/NAME/NAME.h, in the target cresset_NAME:
 *
 *     int NAME_run(Game *game, const FrontEndOptions *options);
 *
 * It plays until the player leaves and returns the exit status, having printed the cause of any failure.
 * The caller closes the game. If game_info says `playback` it shows the replay (game/playback.h), and if
 * `dev` it polls for edits (game/dev.h). Only window_run accepts a NULL game, and then shows the launcher. */
#ifndef CRESSET_GAME_FRONT_END_H
#define CRESSET_GAME_FRONT_END_H

#include "game/game.h"

typedef struct FrontEndOptions {
    int width, height; /* --size in cells, or zero for the front end's own choice. */
} FrontEndOptions;

typedef int FrontEnd(Game *game, const FrontEndOptions *options);

#endif
