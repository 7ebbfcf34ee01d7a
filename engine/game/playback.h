/* Watching a replay. Pause and speed belong to the front end, which calls game_replay_advance as it likes. */
#ifndef CRESSET_GAME_PLAYBACK_H
#define CRESSET_GAME_PLAYBACK_H

#include "game/game.h"

typedef enum GameReplayStatus {
    GAME_REPLAY_MOVED,
    GAME_REPLAY_ENDED,
    GAME_REPLAY_DIFFERS, /* The step's error names the action. The replay goes no further. */
} GameReplayStatus;

/* Opens the replay at its first prompt; writes no file. Of `packs`, which may be NULL, `pack` and `with` say
 * where the packs are now. Fails, naming the pack, if one is not as it was recorded. */
Game *game_open_replay(const char *path, const GameOptions *packs, GameError *error);

/* Plays the next recorded action and checks the state that it leads to. */
GameReplayStatus game_replay_advance(Game *game);

/* How many advances have been made, and how many the replay holds. */
size_t game_replay_position(const Game *game);
size_t game_replay_length(const Game *game);

/* Writes the run in a save as a replay. */
bool game_export_replay(const char *save_path, const char *replay_path, GameError *error);

#endif
