/* Opening a game: finding its save, loading its packs, and starting or resuming its run. And closing it. */
#include "game/draws.h"
#include "game/fields.h"
#include "game/files.h"
#include "game/internal.h"
#include "game/playback.h"
#include "game/runs.h"
#include "game/tool.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static bool load_packs(Game *game, const GameOptions *options, const json_t *remembered, GameError *error) {
    packs_close(&game->packs);
    json_t *request = packs_request(options);
    bool loaded = packs_open(&game->packs, &game->script_options, request, remembered, error);
    json_decref(request);
    return loaded;
}

static bool start(Game *game, const GameOptions *options, json_t *draws, GameError *error) {
    char *seed = files_format("%" PRIu64, options->has_seed ? options->seed : files_unique());
    json_t *request = json_pack("{ss sO*}", "seed", seed, "draws", draws);
    free(seed);
    if (options->start) {
        json_object_set_new(request, "start", json_string_nocheck(options->start));
    }
    return game_begin(game, request, error);
}

static bool restore(Game *game, json_t *draws, GameError *error) {
    const json_t *header = save_header(game->save);
    const json_t *packs = json_object_get(header, "packs");
    const char *campaign = packs_campaign(game->packs.list);
    if (!field_equals(header, "campaign", campaign)) {
        return game_fail(error, "save", "it is a run of \"%s\", not of \"%s\"",
                         field_text(header, "campaign"), campaign);
    }
    size_t size = 0;
    const void *state = save_state(game->save, &size);
    game->documents.staging.save_path = save_path(game->save);
    if (!staging_recover(&game->documents.staging, json_object_get(header, "staged"), error)) {
        return false;
    }
    json_t *setting = json_pack("{sO* ss* sO*}", "packs", packs, "ids", save_ids(game->save), "draws", draws);
    json_t *step = game_check(game, game_restore(game, state, size, setting), error);
    json_decref(setting);
    if (!step) {
        return false;
    }
    save_adopt(game->save);
    json_t *known = json_object_get(header, "known");
    game->known = json_is_object(known) ? json_incref(known) : NULL;
    const json_t *run = json_object_get(header, "run");
    game->run =
        json_pack("{ss ss sb sb}", "id", field_text(run, "id"), "seed", field_text(run, "seed"), "unscored",
                  field_flag(run, "unscored") || game->dev || draws, "has_draws", draws != NULL);
    game->resumed = true;
    /* Actions replay only under the packs and the dice that they were taken with. */
    if (!packs_match(packs, game->packs.list, error) || draws || field_flag(run, "has_draws")) {
        return game_keep_jump(game, step, draws, error);
    }
    game_show(game, step);
    game_keep_score(game);
    return recorder_copy(&game->recorder, game->save, error);
}

static bool resume(Game *game, const GameOptions *options, const char *path, json_t *draws,
                   GameError *error) {
    game->save = save_open(path, SAVE_TO_PLAY, error);
    if (!game->save) {
        return false;
    }
    const json_t *remembered = json_object_get(save_header(game->save), "packs");
    bool is_loaded = game->packs.list && packs_match(remembered, game->packs.list, error);
    return ((is_loaded || load_packs(game, options, remembered, error)) && restore(game, draws, error)) ||
           game_fail(error, error->code, "%s: this save cannot be resumed, and has been left as it is:\n%s",
                     path, error->message);
}

/* The file of a run in the user's folder, which exists if it is one to resume. */
static char *choose_file(const Game *game, GameSaving saving, GameError *error) {
    char *path = saving == GAME_SAVE_LATEST ? runs_latest(game->packs.list, game->dev != NULL) : NULL;
    if (!path) {
        char *id = game_new_run_id();
        path = runs_path(packs_campaign(game->packs.list), id, error);
        free(id);
    }
    return path;
}

static bool exists(const char *path) {
    return access(path, F_OK) == 0 || errno != ENOENT;
}

static bool open_saved(Game *game, const GameOptions *options, json_t *draws, GameError *error) {
    game->script_options.services.shelf = save_shelf(&game->save);
    bool is_named = options->saving == GAME_SAVE_FILE;
    if (is_named && exists(options->save_path)) {
        return resume(game, options, options->save_path, draws, error);
    }
    if (is_named && !options->pack) {
        return game_fail(error, "save", "%s: there is no such save", options->save_path);
    }
    if (!load_packs(game, options, NULL, error)) {
        return false;
    }
    char *path =
        is_named ? files_format("%s", options->save_path) : choose_file(game, options->saving, error);
    bool opened = false;
    if (path && exists(path)) {
        opened = resume(game, options, path, draws, error) ||
                 game_fail(error, error->code, "%s\nWith --new you can begin another run.", error->message);
    } else if (path) {
        game->save = save_create(path, error);
        game->documents.staging.save_path = game->save ? save_path(game->save) : NULL;
        opened = game->save && start(game, options, draws, error);
    }
    free(path);
    return opened;
}

static bool open_run(Game *game, const GameOptions *options, json_t *draws, GameError *error) {
    if (options->record_path && !recorder_open(&game->recorder, options->record_path, error)) {
        return false;
    }
    game->keeps_scores = options->saving != GAME_SAVE_NOTHING;
    game->inputs.source = game->keeps_scores ? documents_service(&game->documents) : game->memory.documents;
    game->script_options.services.documents = inputs_recording(&game->inputs);
    if (options->saving == GAME_SAVE_NOTHING || options->saving == GAME_SAVE_DOCUMENTS) {
        return load_packs(game, options, NULL, error) && start(game, options, draws, error);
    }
    return open_saved(game, options, draws, error);
}

Game *game_open(const GameOptions *options, GameError *error) {
    json_t *draws = options->draws_path ? draws_read(options->draws_path, error) : NULL;
    if (options->draws_path && !draws) {
        return NULL;
    }
    Game *game = game_new();
    game->script_options.before_exit = options->before_exit;
    game->dev = options->dev ? dev_new() : NULL;
    if (!open_run(game, options, draws, error)) {
        game_close(game);
        game = NULL;
    } else if (game->dev) {
        dev_remember(game, true);
    }
    json_decref(draws);
    return game;
}

Game *game_open_replay(const char *path, const GameOptions *packs, GameError *error) {
    Game *game = game_new();
    game->script_options.before_exit = packs ? packs->before_exit : NULL;
    if (!playback_open(game, path, packs, error)) {
        game_close(game);
        return NULL;
    }
    return game;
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

void game_close(Game *game) {
    if (!game) {
        return;
    }
    game_show(game, NULL);
    dev_free(game->dev);
    playback_free(game->playback);
    packs_close(&game->packs);
    documents_close(&game->documents);
    inputs_forget(&game->inputs);
    save_close(game->save);
    recorder_close(&game->recorder);
    script_memory_services_free(&game->memory);
    json_decref(game->run);
    json_decref(game->known);
    json_decref(game->dice);
    free(game);
}
