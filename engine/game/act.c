/* A player's requests. */
#include "game/fields.h"
#include "game/files.h"
#include "game/internal.h"

#include <stdlib.h>
#include <strings.h>

static bool refuse(Game *game, const char *code, const char *message) {
    GameError error;
    game_fail(&error, code, "%s", message);
    game_refuse(game, &error);
    return false;
}

/* A fault changes nothing, so it has no line in a replay; but it is what a bug report is about. */
static void record_fault(Game *game, const json_t *request) {
    json_t *note = json_pack("{sO ss}", "request", request, "error", game->step.error);
    char *text = json_dumps(note, JSON_COMPACT);
    char *line = files_format("# failed: %s\n", text ? text : "");
    GameError ignored;
    recorder_write(&game->recorder, line, false, &ignored);
    free(line);
    free(text);
    json_decref(note);
}

static bool submit(Game *game, json_t *request) {
    json_t *step = game_ask(game, "act", json_incref(request));
    bool accepted = game_accepts(game, step);
    if (!accepted && json_object_get(game->step.json, "fault")) {
        record_fault(game, request);
    }
    json_decref(request);
    GameError error;
    if (accepted && !game_keep_action(game, step, &error)) {
        game_refuse(game, &error);
        return false;
    }
    if (accepted && game->dev) {
        dev_remember(game, false);
    }
    return accepted;
}

/* Takes the reference to `request`, which is NULL if its text was not valid. */
static bool request_action(Game *game, json_t *request) {
    if (game->playback) {
        json_decref(request);
        return refuse(game, "refused", "This is a replay: it takes no actions.");
    }
    return request ? submit(game, request) : refuse(game, "bad-value", "That text is not valid UTF-8.");
}

bool game_act_json(Game *game, const char *id, const json_t *value) {
    return request_action(game, json_pack("{ss sO*}", "do", id, "value", value));
}

bool game_act(Game *game, const char *id, const GameValue *value) {
    switch (value ? value->kind : GAME_TAKES_NOTHING) {
    case GAME_TAKES_TEXT:
        return request_action(game, json_pack("{ss ss}", "do", id, "value", value->text));
    case GAME_TAKES_NUMBER:
        return request_action(game, json_pack("{ss sI}", "do", id, "value", (json_int_t)value->number));
    case GAME_TAKES_CELL:
        return request_action(game,
                              json_pack("{ss s{si si}}", "do", id, "value", "x", value->x, "y", value->y));
    default:
        return game_act_json(game, id, NULL);
    }
}

static bool is_word(const char *line, const char *word) {
    static const char BLANKS[] = " \t\r\n";
    line += strspn(line, BLANKS);
    size_t length = strlen(word);
    return strncasecmp(line, word, length) == 0 && !line[length + strspn(line + length, BLANKS)];
}

bool game_say(Game *game, const char *line) {
    if (game->step.over && (is_word(line, "start") || is_word(line, "begin"))) {
        return game_again(game);
    }
    return request_action(game, json_pack("{ss}", "say", line));
}

bool game_again(Game *game) {
    if (game->playback) {
        return request_action(game, NULL);
    }
    if (!game->step.over) {
        return refuse(game, "refused", "This run is not over yet.");
    }
    json_t *start = game_ask(game, "again", NULL);
    if (!start) {
        return game_accepts(game, NULL);
    }
    /* Starting discards the finished run. If it fails, and no save has that run, this brings it back. */
    GameError error;
    json_t *ending = game->save ? NULL : game_moment(game, NULL, &error);
    bool begun = game_begin(game, start, &error);
    if (!begun) {
        game_refuse(game, &error);
        json_decref(ending ? game_restore_moment(game, ending, &error) : NULL);
    } else if (game->dev) {
        dev_remember(game, true);
    }
    json_decref(ending);
    return begun;
}
