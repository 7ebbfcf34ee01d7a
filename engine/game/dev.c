#include "game/dev.h"

#include "game/fields.h"
#include "game/internal.h"
#include "pack/paths.h"
#include "pack/source.h"

#include <stdlib.h>

struct Dev {
    json_t *stamps;  /* Path to pack_stamp, for every pack that has been in the game. */
    json_t *history; /* Moments, as game_moment gives them. The last is the present. */
    bool is_stale;
    GameError findings;
};

Dev *dev_new(void) {
    Dev *dev = pack_allocated(calloc(1, sizeof *dev));
    dev->stamps = json_object();
    dev->history = json_array();
    return dev;
}

void dev_free(Dev *dev) {
    if (dev) {
        json_decref(dev->stamps);
        json_decref(dev->history);
        free(dev);
    }
}

/* A pack that a broken edit has just come to need is watched too, since the mending may be done there. */
static void watch(Dev *dev, const Packs *packs) {
    const json_t *loaded = json_object_get(packs->loaded, "packs");
    for (size_t i = 0; i < json_array_size(loaded); i++) {
        const char *path = field_text(json_array_get(loaded, i), "path");
        if (!json_object_get(dev->stamps, path)) {
            json_object_set_new(dev->stamps, path, json_integer((json_int_t)pack_stamp(path)));
        }
    }
}

static bool files_changed(Dev *dev) {
    bool changed = false;
    for (void *at = json_object_iter(dev->stamps); at; at = json_object_iter_next(dev->stamps, at)) {
        json_int_t stamp = (json_int_t)pack_stamp(json_object_iter_key(at));
        changed |= stamp != json_integer_value(json_object_iter_value(at));
        json_integer_set(json_object_iter_value(at), stamp);
    }
    return changed;
}

static json_t *moment_ago(const Dev *dev, size_t steps) {
    return json_array_get(dev->history, json_array_size(dev->history) - 1 - steps);
}

static void forget_present(Dev *dev) {
    json_array_remove(dev->history, json_array_size(dev->history) - 1);
}

void dev_remember(Game *game, bool forget_earlier) {
    Dev *dev = game->dev;
    watch(dev, &game->packs);
    GameError ignored;
    json_t *moment = game_moment(game, moment_ago(dev, 0), &ignored);
    if (forget_earlier || !moment) {
        json_array_clear(dev->history);
    }
    json_array_append_new(dev->history, moment);
    if (json_array_size(dev->history) > GAME_DEV_HISTORY + 1) {
        json_array_remove(dev->history, 0);
    }
}

/* With the new packs already in `game`, brings the run over from the VM of `old`. */
static bool carry_over(Game *game, const Packs *old, GameError *error) {
    size_t size = 0;
    const void *state = script_snapshot(old->script, &size);
    if (!state) {
        return game_fail(error, "script-error", "%s", script_error(old->script));
    }
    const ScriptShelf *shelf = &game->script_options.services.shelf;
    shelf->mark(shelf->context);
    json_t *setting = game_setting(game, old);
    json_t *step = game_check(game, game_restore(game, state, size, setting), error);
    json_decref(setting);
    if (!step) {
        shelf->undo(shelf->context);
    }
    return step && game_keep_jump(game, step, json_object_get(game->dice, "draws"), error);
}

static bool reload(Game *game, GameError *error) {
    Packs old = game->packs;
    bool reloaded = packs_open(&game->packs, &game->script_options, old.request, NULL, error) &&
                    carry_over(game, &old, error);
    watch(game->dev, &game->packs);
    if (reloaded) {
        packs_close(&old);
        forget_present(game->dev);
        dev_remember(game, false);
    } else {
        packs_close(&game->packs);
        game->packs = old;
    }
    return reloaded;
}

bool game_dev_poll(Game *game) {
    if (!game->dev || !files_changed(game->dev)) {
        return false;
    }
    game->dev->is_stale = !reload(game, &game->dev->findings);
    return true;
}

const char *game_dev_findings(const Game *game) {
    return game->dev && game->dev->is_stale ? game->dev->findings.message : NULL;
}

static bool refuse(Game *game, const GameError *error) {
    game_refuse(game, error);
    return false;
}

static bool check_dev(const Game *game, GameError *error) {
    return game->dev || game_fail(error, "refused", "That needs a game started with --dev.");
}

bool game_dev_console(Game *game, const char *line) {
    GameError error;
    if (!check_dev(game, &error)) {
        return refuse(game, &error);
    }
    json_t *step = game_ask(game, "console", json_pack("{so}", "line", json_string_nocheck(line)));
    if (!game_accepts(game, step)) {
        return false;
    }
    if (field_equals(step, "hash", game->step.hash) && !game->documents.staging.writes &&
        !game_has_drawn(game)) {
        game_drop_documents(game);
        game_show(game, step);
        return true;
    }
    if (!game_keep_jump(game, step, json_object_get(game->dice, "draws"), &error)) {
        return refuse(game, &error);
    }
    dev_remember(game, false);
    return true;
}

bool game_dev_back(Game *game) {
    GameError error;
    if (!check_dev(game, &error)) {
        return refuse(game, &error);
    }
    const json_t *earlier = moment_ago(game->dev, 1);
    if (!earlier) {
        game_fail(&error, "refused", "There is no earlier step to go back to.");
        return refuse(game, &error);
    }
    json_t *step = game_restore_moment(game, earlier, &error);
    if (!step) {
        GameError ignored;
        json_decref(game_restore_moment(game, moment_ago(game->dev, 0), &ignored));
    }
    if (!step || !game_keep_jump(game, step, json_object_get(earlier, "draws"), &error)) {
        return refuse(game, &error);
    }
    forget_present(game->dev);
    return true;
}
