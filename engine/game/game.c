/* Calls into a game's VM, its current step and its view. */
#include "game/fields.h"
#include "game/internal.h"
#include "game/moment.h"
#include "game/tool.h"
#include "pack/paths.h"
#include "script/view_read.h"
#include "view/view.h"

#include <stdlib.h>

Game *game_new(void) {
    Game *game = pack_allocated(calloc(1, sizeof *game));
    game->memory = script_memory_services();
    game->script_options.services = game->memory;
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

json_t *game_restore(Game *game, const void *state, size_t size, const json_t *setting) {
    const json_t *packs = json_object_get(setting, "packs");
    packs = packs ? packs : game->packs.list;
    GameError difference;
    bool unchanged = packs_match(packs, game->packs.list, &difference);
    json_t *options = json_pack("{so sb}", "versions", packs_versions(packs), "unchanged", unchanged);
    if (!unchanged) {
        field_copy(options, setting, "ids");
    }
    field_copy(options, setting, "draws");
    field_copy(options, setting, "drawn");
    json_t *step = script_restore(game->packs.script, state, size, options);
    json_decref(options);
    return step;
}

json_t *game_restore_moment(Game *game, const json_t *moment, GameError *error) {
    size_t size = 0;
    void *state = moment_state(moment, &size, error);
    json_t *step = NULL;
    if (state && moment_fill_shelf(moment, &game->script_options.services.shelf, error)) {
        step = game_check(game, game_restore(game, state, size, moment), error);
    }
    free(state);
    return step;
}

json_t *game_setting(const Game *game, const Packs *packs) {
    json_t *setting = json_pack("{sO}", "packs", packs->list);
    field_copy(setting, packs->loaded, "ids");
    json_object_update(setting, game->dice);
    return setting;
}

json_t *game_moment(Game *game, const json_t *earlier, GameError *error) {
    json_t *moment = moment_capture(game->packs.script, &game->script_options.services.shelf, earlier, error);
    json_object_update_new(moment, game_setting(game, &game->packs));
    return moment;
}

void game_drop_documents(Game *game) {
    staging_discard(&game->documents.staging);
    inputs_forget(&game->inputs);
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
    game_drop_documents(game);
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
    game_drop_documents(game);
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
