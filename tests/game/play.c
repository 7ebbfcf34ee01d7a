#include "play.h"

#include "game/fields.h"
#include "game/playback.h"

enum { MOST_TRIES = 500 };

GameOptions mine(GameSaving saving) {
    return (GameOptions){
        .pack = "packs/mine", .has_seed = true, .seed = 1, .saving = saving, .save_path = SAVE};
}

Game *open_game(GameOptions options) {
    GameError error;
    Game *game = game_open(&options, &error);
    if (!game) {
        fail_msg("%s", error.message);
    }
    return game;
}

const char *open_fails(GameOptions options, const char *code) {
    GameError error;
    assert_null(game_open(&options, &error));
    if (strcmp(error.code, code) != 0) {
        fail_msg("expected %s, not %s: %s", code, error.code, error.message);
    }
    return format("%s", error.message);
}

void play(Game *game, const char *ids) {
    char *rest = format("%s", ids);
    for (const char *id = strsep(&rest, " "); id && *id; id = strsep(&rest, " ")) {
        if (!game_act(game, id, NULL)) {
            fail_msg("%s: %s", id, game_step(game)->error);
        }
    }
}

void set_name(Game *game, const char *name) {
    assert_true(game_act(game, "name", &(GameValue){.kind = GAME_TAKES_TEXT, .text = name}));
}

const char *act_fails(Game *game, const char *id, const char *code) {
    const char *before = hash_of(game);
    assert_false(game_act(game, id, NULL));
    assert_string_equal(game_step(game)->error_code, code);
    assert_string_equal(hash_of(game), before);
    return format("%s", game_step(game)->error);
}

const char *play_and_close(GameOptions options, const char *ids) {
    Game *game = open_game(options);
    play(game, ids);
    const char *hash = hash_of(game);
    game_close(game);
    return hash;
}

void play_at_random(Game *game, Rng *rng) {
    static const char *const TEXTS[] = {"Ann", "1d6", "3", "A/B:\"C\"?"};
    if (game_step(game)->over) {
        assert_true(game_again(game));
        return;
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const GameStep *step = game_step(game);
        const GameAction *action = &step->actions[rng_below(rng, step->action_count)];
        GameValue value = {.kind = action->takes};
        value.text = TEXTS[rng_below(rng, COUNT(TEXTS))];
        value.number = (int64_t)rng_below(rng, 20);
        value.x = (int)rng_below(rng, 28);
        value.y = (int)rng_below(rng, 24);
        if (action->enabled && game_act(game, action->id, &value)) {
            return;
        }
    }
    fail_msg("no action is accepted on the screen %s: %s", game_step(game)->screen, game_step(game)->error);
}

const char *hash_of(const Game *game) {
    return format("%s", game_step(game)->hash);
}

int64_t fact(const Game *game, const char *name) {
    const json_t *value = json_object_get(json_object_get(game_step(game)->json, "facts"), name);
    assert_true(json_is_integer(value));
    return json_integer_value(value);
}

const char *text_fact(const Game *game, const char *name) {
    return field_text(json_object_get(game_step(game)->json, "facts"), name);
}

static bool holds(const char *path, const char **result) {
    GameError error;
    Game *game = game_open_replay(path, NULL, &error);
    if (!game) {
        *result = format("%s", error.message);
        return false;
    }
    GameReplayStatus status = GAME_REPLAY_MOVED;
    while (status == GAME_REPLAY_MOVED) {
        status = game_replay_advance(game);
    }
    *result = status == GAME_REPLAY_ENDED ? hash_of(game) : format("%s", game_step(game)->error);
    game_close(game);
    return status == GAME_REPLAY_ENDED;
}

const char *verify(const char *path) {
    const char *result = NULL;
    if (!holds(path, &result)) {
        fail_msg("%s", result);
    }
    return result;
}

const char *verify_fails(const char *path) {
    const char *result = NULL;
    assert_false(holds(path, &result));
    return result;
}
