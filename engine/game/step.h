/* One prompt of a game: what just happened, and what may be done now. */
#ifndef CRESSET_GAME_STEP_H
#define CRESSET_GAME_STEP_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum GameTakes { GAME_TAKES_NOTHING, GAME_TAKES_TEXT, GAME_TAKES_NUMBER, GAME_TAKES_CELL } GameTakes;

typedef struct GameAction {
    const char *id;
    const char *label;
    const char **keys;
    size_t key_count;
    bool enabled;
    const char *reason; /* Why it is disabled, or NULL. */
    GameTakes takes;
    const json_t *json; /* The same, with any further fields (min, max, group, hint). */
} GameAction;

/* The value given with an action; only the member that `kind` names is read. */
typedef struct GameValue {
    GameTakes kind;
    const char *text;
    int64_t number;
    int x, y;
} GameValue;

typedef struct GameStep {
    int64_t turn;
    const char *screen;
    const char **messages; /* Those of the latest request alone. */
    size_t message_count;
    GameAction *actions;
    size_t action_count;
    const char *outcome; /* "won", "lost" or NULL. */
    bool over;           /* No action is left; offer game_again. */
    const char *hash;
    const char *error; /* Why the latest request failed, or NULL. A script's fault starts with its place. */
    const char *error_code; /* Set along with `error`. */
    const char *traceback;  /* For a script's fault, else NULL. */
    const char *output;     /* What a console line printed, else NULL. */
    json_t *json;           /* The same as the Lua library gave it, with "facts". Owns the strings above. */
} GameStep;

/* Makes `step` describe `json`, whose reference it takes, and frees what it described before.
 * A step starts zeroed; NULL returns it to that. */
void game_step_set(GameStep *step, json_t *json);

#endif
