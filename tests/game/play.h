/* Playing through the game API, failing the test on whatever is not expected. */
#ifndef CRESSET_TESTS_GAME_PLAY_H
#define CRESSET_TESTS_GAME_PLAY_H

#include "core/rng.h"
#include "game/game.h"
#include "scratch.h"

#define SAVE "run.save"
#define RULES "packs/mine/rules/shaft.lua"
#define PLACES "packs/mine/content/places.lua"

/* The fixture campaign from seed 1; kept in SAVE unless `saving` says otherwise. */
GameOptions mine(GameSaving saving);

Game *open_game(GameOptions options);
/* Expects this code, and gives the message. */
const char *open_fails(GameOptions options, const char *code);

/* Actions' ids, separated by spaces. */
void play(Game *game, const char *ids);
void set_name(Game *game, const char *name);
/* Expects this code and an unchanged hash, and gives the message. */
const char *act_fails(Game *game, const char *id, const char *code);

/* Opens, plays and closes; gives the last hash. */
const char *play_and_close(GameOptions options, const char *ids);

/* Takes some open action that the game accepts, or begins again if there is none. The choice follows from
 * `rng` and the prompt alone. */
void play_at_random(Game *game, Rng *rng);

const char *hash_of(const Game *game);
int64_t fact(const Game *game, const char *name);
const char *text_fact(const Game *game, const char *name);

/* Plays a replay to its end, and gives the last hash; or expects it not to hold, and gives the message. */
const char *verify(const char *path);
const char *verify_fails(const char *path);

#endif
