/* A game's life, its current step and its view. */
#include "game/fields.h"
#include "game/files.h"
#include "game/internal.h"
#include "game/moment.h"
#include "game/tool.h"
#include "pack/paths.h"
#include "script/view_read.h"
#include "view/view.h"

#include <errno.h>
#include <stdlib.h>

Game *game_new(void) {
    Game *game = pack_allocated(calloc(1, sizeof *game));
    game->memory = script_memory_services();
    game->script_options.services = game->memory;
    return game;
}

void game_close(Game *game) {
    if (!game) {
        return;
    }
    game_show(game, NULL);
    dev_free(game->dev);
    playback_free(game->playback);
    packs_close(&game->packs);
    documents_discard(&game->documents);
    save_close(game->save);
    recorder_close(&game->recorder);
    script_memory_services_free(&game->memory);
    json_decref(game->run);
    free(game);
}

Game *game_open_tool(const ScriptModule *modules, GameError *error) {
    Game *game = game_new();
    game->script_options.modules = modules;
    game->packs.script = script_open(&game->script_options);
    if (!game->packs.script) {
        game_fail(error, "limit", "out of memory");
        game_close(game);
        return NULL;
    }
    return game;
}

json_t *game_call(Game *game, const char *module, const char *function, json_t *argument, GameError *error) {
    json_t *result = script_call(game->packs.script, module, function, argument);
    json_decref(argument);
    if (!result) {
        game_fail(error, "script-error", "%s", script_error(game->packs.script));
    }
    return result;
}

json_t *game_ask(Game *game, const char *function, json_t *argument) {
    json_t *result = script_call(game->packs.script, "main", function, argument);
    json_decref(argument);
    return result;
}

json_t *game_restore(Game *game, const void *state, size_t size, const json_t *packs, const json_t *draws) {
    GameError difference;
    json_t *options = json_pack("{so sb sO*}", "versions", packs_versions(packs), "unchanged",
                                packs_match(packs, game->packs.list, &difference), "draws", draws);
    json_t *step = script_restore(game->packs.script, state, size, options);
    json_decref(options);
    return step;
}

json_t *game_restore_moment(Game *game, const json_t *moment, const json_t *packs, GameError *error) {
    size_t size = 0;
    void *state = moment_state(moment, &size, error);
    json_t *step = NULL;
    if (state && moment_fill_shelf(moment, &game->script_options.services.shelf, error)) {
        step =
            game_check(game, game_restore(game, state, size, packs, json_object_get(moment, "draws")), error);
    }
    free(state);
    return step;
}

static void describe_failure(const Game *game, const json_t *step, GameError *error) {
    static const char *const CODES[] = {"refused", "limit", "document", "unknown-start"};
    const char *code = "script-error";
    for (size_t i = 0; i < sizeof CODES / sizeof *CODES; i++) {
        code = field_equals(step, "error_code", CODES[i]) ? CODES[i] : code;
    }
    game_fail(error, code, "%s", step ? field_text(step, "error") : script_error(game->packs.script));
}

json_t *game_check(Game *game, json_t *step, GameError *error) {
    if (step && !field_string(step, "error")) {
        return step;
    }
    describe_failure(game, step, error);
    json_decref(step);
    return NULL;
}

void game_show(Game *game, json_t *step) {
    game_step_set(&game->step, step);
    if (game->view) {
        view_free(game->view);
        game->view = NULL;
    }
}

bool game_accepts(Game *game, json_t *step) {
    if (step && !field_string(step, "error")) {
        return true;
    }
    documents_discard(&game->documents);
    if (game->save) {
        save_rollback(game->save);
    }
    GameError error;
    describe_failure(game, step, &error);
    if (step) {
        json_object_set_new(step, "error", json_string(error.message));
        game_show(game, step);
    } else {
        game_refuse(game, &error);
    }
    return false;
}

void game_refuse(Game *game, const GameError *error) {
    json_t *step = json_copy(game->step.json);
    json_object_del(step, "fault");
    json_object_del(step, "output");
    json_object_set_new(step, "messages", json_array());
    json_object_set_new(step, "error", json_string(error->message));
    json_object_set_new(step, "error_code", json_string(error->code));
    game_step_set(&game->step, step);
}

GameInfo game_info(const Game *game) {
    return (GameInfo){
        .campaign = packs_campaign(game->packs.list),
        .title = packs_title(&game->packs),
        .seed = field_text(game->run, "seed"),
        .save_path = game->save ? save_path(game->save) : NULL,
        .resumed = game->resumed,
        .dev = game->dev != NULL,
        .playback = game->playback != NULL,
    };
}

const GameStep *game_step(const Game *game) {
    return &game->step;
}

const View *game_view(Game *game) {
    if (!game->view) {
        game->view = script_view(game->packs.script);
    }
    if (!game->view) {
        game->view = view_new();
        view_add_block(game->view, BLOCK_TEXT, script_error(game->packs.script));
    }
    return game->view;
}

void game_idle(Game *game) {
    if (game->save) {
        save_checkpoint(game->save);
    }
}

bool game_parse_seed(const char *text, uint64_t *seed) {
    if (!*text || text[strspn(text, "0123456789")]) {
        return false;
    }
    errno = 0;
    *seed = strtoull(text, NULL, 10);
    return errno == 0;
}
