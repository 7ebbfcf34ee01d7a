/* Storing an accepted step before it is shown: the save, then documents, the replay and the score. */
#include "game/fields.h"
#include "game/files.h"
#include "game/internal.h"
#include "game/moment.h"
#include "game/scores.h"

#include <stdlib.h>
#include <time.h>

char *game_new_run_id(void) {
    time_t now = time(NULL);
    struct tm local;
    char date[sizeof "2000-01-01-000000"] = "";
    (void)strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    return files_format("%s-%08x", date, (unsigned)files_unique());
}

static json_t *make_header(const Game *game, const json_t *step) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    GameInfo info = game_info(game);
    json_t *header = json_pack("{sO ss ss sO sI sO*}", "run", game->run, "campaign", info.campaign, "title",
                               info.title, "packs", game->packs.list, "saved_ms",
                               (json_int_t)now.tv_sec * 1000 + now.tv_nsec / 1000000, "staged",
                               game->documents.staging.writes);
    field_copy(header, step, "turn");
    field_copy(header, step, "outcome");
    field_copy(header, step, "over");
    field_copy(header, step, "facts");
    return header;
}

static bool write_save(Game *game, const json_t *step, json_t *known, SaveEntry entry, GameError *error) {
    entry.state = script_snapshot(game->packs.script, &entry.state_size);
    if (!entry.state) {
        return game_fail(error, "script-error", "%s", script_error(game->packs.script));
    }
    json_t *header = make_header(game, step);
    if (json_object_size(known) > 0) {
        json_object_set(header, "known", known);
    }
    entry.header = header;
    bool saved = save_commit(game->save, &entry, error);
    json_decref(header);
    return saved;
}

static bool give_up(Game *game, json_t *step) {
    json_decref(step);
    game_drop_documents(game);
    if (game->save) {
        save_rollback(game->save);
    }
    if (game->save && game->step.json) {
        size_t size = 0;
        const void *state = save_state(game->save, &size);
        json_decref(game_restore(game, state, size, game->dice));
    }
    return false;
}

/* For what fails once the action stands. */
static void add_message(Game *game, const GameError *error) {
    json_array_append_new(json_object_get(game->step.json, "messages"), json_string(error->message));
    game_step_set(&game->step, json_incref(game->step.json));
}

void game_keep_score(Game *game) {
    if (!game->keeps_scores || field_flag(game->run, "unscored") ||
        !(game->step.outcome || game->step.over)) {
        return;
    }
    json_t *header = make_header(game, game->step.json);
    json_t *summary = game_ask(game, "summary", NULL);
    GameError error;
    if (!summary) {
        game_fail(&error, "script-error", "no score was kept: %s", script_error(game->packs.script));
    }
    if (!summary || !scores_record(header, summary, &error)) {
        add_message(game, &error);
    }
    json_decref(summary);
    json_decref(header);
}

static json_int_t count_drawn(Game *game) {
    json_t *count = script_call(game->packs.script, "core", "draws_used", json_null());
    json_int_t drawn = json_integer_value(count);
    json_decref(count);
    return drawn;
}

bool game_has_drawn(Game *game) {
    return game->dice && count_drawn(game) != field_integer(game->dice, "drawn");
}

/* Completes `entry`, whose reference it takes, as the step's line in the replay. Updates `known`. */
static char *format_entry(const Game *game, const json_t *step, ReplayKind kind, json_t *entry,
                          json_t *known) {
    field_copy(entry, step, "hash");
    /* A recorded state already has whatever was read on the way to it. */
    json_t *inputs = kind == REPLAY_RESUME ? NULL : inputs_list(&game->inputs, known);
    if (json_array_size(inputs) > 0) {
        json_object_set(entry, "inputs", inputs);
    }
    char *lines = replay_format(kind == REPLAY_ACT ? NULL : game->packs.list, kind, entry);
    json_decref(inputs);
    json_decref(entry);
    return lines;
}

/* Takes the reference to `entry`. `draws` are those loaded, or NULL. */
static bool keep(Game *game, json_t *step, ReplayKind kind, json_t *entry, json_t *draws, GameError *error) {
    bool is_action = kind == REPLAY_ACT;
    /* A save holds one run; a recording goes on through the next. */
    bool extends_recording = is_action || (kind == REPLAY_BEGIN && game->step.json);
    bool had_outcome = is_action && game->step.outcome;
    json_t *dice = draws ? json_pack("{sO sI}", "draws", draws, "drawn", count_drawn(game)) : NULL;
    if (kind == REPLAY_RESUME) {
        json_object_update(entry, dice);
    }
    json_t *known = is_action && game->known ? json_copy(game->known) : json_object();
    char *lines = format_entry(game, step, kind, entry, known);
    SaveEntry saved = {
        .log = lines, .restart_log = !is_action, .ids = field_string(game->packs.loaded, "ids")};
    if (game->save && !write_save(game, step, known, saved, error)) {
        free(lines);
        json_decref(known);
        json_decref(dice);
        return give_up(game, step);
    }
    json_decref(game->known);
    json_decref(game->dice);
    game->known = known;
    game->dice = dice;
    inputs_forget(&game->inputs);
    game_show(game, step);
    if (!staging_commit(&game->documents.staging, error)) {
        add_message(game, error);
    }
    const char *last_line = memrchr(lines, '\n', strlen(lines) - 1);
    if (!recorder_write(&game->recorder, extends_recording && last_line ? last_line + 1 : lines,
                        !extends_recording, error)) {
        add_message(game, error);
    }
    free(lines);
    if (!had_outcome || game->step.over) {
        game_keep_score(game);
    }
    return true;
}

bool game_begin(Game *game, json_t *start, GameError *error) {
    json_t *step = game_check(game, game_ask(game, "start", json_incref(start)), error);
    if (!step) {
        json_decref(start);
        return give_up(game, NULL);
    }
    json_t *earlier = game->run;
    char *id = game_new_run_id();
    json_t *draws = json_object_get(start, "draws");
    game->run = json_pack("{ss ss sb sb}", "id", id, "seed", field_text(start, "seed"), "unscored",
                          game->dev || draws, "has_draws", draws != NULL);
    free(id);
    if (!keep(game, step, REPLAY_BEGIN, start, draws, error)) {
        json_decref(game->run);
        game->run = earlier;
        return false;
    }
    json_decref(earlier);
    game->resumed = false;
    return true;
}

bool game_keep_action(Game *game, json_t *step, GameError *error) {
    const json_t *did = json_object_get(step, "did");
    json_t *entry = json_object();
    field_copy(entry, did, "do");
    field_copy(entry, did, "value");
    return keep(game, step, REPLAY_ACT, entry, json_object_get(game->dice, "draws"), error);
}

bool game_keep_jump(Game *game, json_t *step, json_t *draws, GameError *error) {
    json_t *entry =
        game->save || game->recorder.file
            ? moment_capture(game->packs.script, &game->script_options.services.shelf, NULL, error)
            : json_object();
    if (!entry) {
        return give_up(game, step);
    }
    json_object_del(entry, "shelf_digest");
    field_copy(entry, game->run, "seed");
    return keep(game, step, REPLAY_RESUME, entry, draws, error);
}
