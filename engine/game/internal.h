/* The inside of a Game, shared by the files of this folder. */
#ifndef CRESSET_GAME_INTERNAL_H
#define CRESSET_GAME_INTERNAL_H

#include "game/documents.h"
#include "game/game.h"
#include "game/inputs.h"
#include "game/packs.h"
#include "game/recorder.h"
#include "game/replay.h"
#include "game/save.h"

typedef struct Dev Dev;
typedef struct Playback Playback;

struct Game {
    Packs packs;
    /* The services in here outlive the VM, which reloading replaces. */
    ScriptOptions script_options;
    ScriptServices memory;
    Documents documents;
    InputLog inputs;
    json_t *known; /* As inputs_list keeps it, for the log so far. */
    json_t *dice;  /* {draws, drawn} at the current step if the dice are loaded, else NULL. */
    Save *save;    /* NULL if the run is not kept. */
    Recorder recorder;
    json_t *run; /* {id, seed, unscored, has_draws}: the part of a save's header that is the run's own. */
    bool keeps_scores;
    bool resumed;
    GameStep step;
    View *view; /* Made when first asked for. */
    Dev *dev;
    Playback *playback;
};

/* game.c */

/* A game with no packs, whose shelf and documents are in memory. */
Game *game_new(void);

/* Calls an entry point of the library, taking the reference to `argument`. Those that answer with a step
 * pass it through game_check. */
json_t *game_ask(Game *game, const char *function, json_t *argument);

/* Calls the library's `restore`. `setting` has the `packs` that made the state and the `ids` that they
 * defined, which are the game's own if absent, and any `draws` with the count of those `drawn`. It may be
 * NULL. */
json_t *game_restore(Game *game, const void *state, size_t size, const json_t *setting);
json_t *game_restore_moment(Game *game, const json_t *moment, GameError *error);

/* A new setting, with these packs and the game's dice. */
json_t *game_setting(const Game *game, const Packs *packs);

/* The present as a new moment with its setting, or NULL. `earlier` is as for moment_capture. */
json_t *game_moment(Game *game, const json_t *earlier, GameError *error);

/* Ends a step that is not kept, letting other games at the documents. */
void game_drop_documents(Game *game);

/* Gives `step` back if it is an accepted one. Otherwise frees it, gives NULL, and fills in `error`. */
json_t *game_check(Game *game, json_t *step, GameError *error);

/* Makes `step`, whose reference it takes, the current one. */
void game_show(Game *game, json_t *step);

/* Shows `step`, or NULL for a call that failed outright, if it was not accepted; and says whether it was. */
bool game_accepts(Game *game, json_t *step);

/* keep.c. Each of these stores an accepted step, whose reference it takes, and then shows it. If storing
 * fails it puts the game back as the save has it. */

/* Starts a run with `start` as the library's `start` takes it. */
bool game_begin(Game *game, json_t *start, GameError *error);
bool game_keep_action(Game *game, json_t *step, GameError *error);
/* For a step that no recorded action explains: the log starts again from its state. `draws` are those
 * loaded, or NULL. */
bool game_keep_jump(Game *game, json_t *step, json_t *draws, GameError *error);

/* Whether loaded dice have been drawn since the last step that was kept. */
bool game_has_drawn(Game *game);

/* Records the score of the current step, if it has earned one. */
void game_keep_score(Game *game);

/* A name for a run that sorts by date. The caller frees it. */
char *game_new_run_id(void);

/* dev.c and playback.c */

Dev *dev_new(void);
/* Notes the current step as one to step back to. */
void dev_remember(Game *game, bool forget_earlier);
void dev_free(Dev *dev);
bool playback_open(Game *game, const char *path, const GameOptions *packs, GameError *error);
void playback_free(Playback *playback);

#endif
