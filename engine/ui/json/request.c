#include "game/dev.h"
#include "game/fields.h"
#include "ui/json/client.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct Verb {
    const char *key;
    json_type type;
    const char *expected;
    /* Returns false, with an error, to refuse a request that never reached the game. */
    bool (*run)(Client *client, const json_t *request, GameError *error);
} Verb;

static bool note_result(Client *client, bool accepted) {
    if (accepted) {
        client->page = 1;
    }
    return true;
}

static bool run_do(Client *client, const json_t *request, GameError *error) {
    (void)error;
    return note_result(
        client, game_act_json(client->game, field_text(request, "do"), json_object_get(request, "value")));
}

static bool run_say(Client *client, const json_t *request, GameError *error) {
    (void)error;
    return note_result(client, game_say(client->game, field_text(request, "say")));
}

static bool run_page(Client *client, const json_t *request, GameError *error) {
    int64_t page = field_integer(request, "page");
    if (page < 1 || page > client->pages) {
        return game_fail(error, "bad-page", "There is no page %lld: this screen has %d.", (long long)page,
                         client->pages);
    }
    client->page = (int)page;
    client->turned_page = true;
    return true;
}

static bool run_console(Client *client, const json_t *request, GameError *error) {
    (void)error;
    return note_result(client, game_dev_console(client->game, field_text(request, "console")));
}

static bool run_undo(Client *client, const json_t *request, GameError *error) {
    (void)request;
    (void)error;
    return note_result(client, game_dev_back(client->game));
}

static const Verb VERBS[] = {
    {"do", JSON_STRING, "a string, the id of an action", run_do},
    {"say", JSON_STRING, "a string", run_say},
    {"page", JSON_INTEGER, "a whole number", run_page},
    {"console", JSON_STRING, "a string", run_console},
    {"undo", JSON_TRUE, "true", run_undo},
};

/* Clients that serialise a struct send null for what they leave out. */
static const json_t *member(const json_t *request, const char *key) {
    const json_t *value = json_object_get(request, key);
    return json_is_null(value) ? NULL : value;
}

static bool check_turn(const Client *client, const json_t *request, GameError *error) {
    const json_t *turn = member(request, "turn");
    if (turn && !json_is_integer(turn)) {
        return game_fail(error, "bad-request", "\"turn\" must be a whole number.");
    }
    int64_t now = game_step(client->game)->turn;
    return !turn || json_integer_value(turn) == now ||
           game_fail(error, "stale-turn", "That request was for turn %lld, and this is turn %lld.",
                     (long long)json_integer_value(turn), (long long)now);
}

static bool dispatch(Client *client, const json_t *request, GameError *error) {
    const Verb *verb = NULL;
    for (const Verb *each = VERBS; each < VERBS + sizeof VERBS / sizeof *VERBS; each++) {
        if (member(request, each->key) && verb) {
            return game_fail(error, "bad-request", "A request cannot have both \"%s\" and \"%s\".", verb->key,
                             each->key);
        }
        verb = member(request, each->key) ? each : verb;
    }
    if (!verb) {
        return game_fail(error, "bad-request", "A request is an object with \"do\", \"say\" or \"page\".");
    }
    if (json_typeof(member(request, verb->key)) != verb->type) {
        return game_fail(error, "bad-request", "\"%s\" must be %s.", verb->key, verb->expected);
    }
    return check_turn(client, request, error) && verb->run(client, request, error);
}

void client_request(Client *client, const char *line, size_t length) {
    size_t mark = sizeof BYTE_ORDER_MARK - 1;
    size_t skipped = length >= mark && memcmp(line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t fault;
    json_t *request =
        json_loadb(line + skipped, length - skipped, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    GameError error;
    if (!request) {
        game_fail(&error, "bad-request", "That line is not valid JSON: %s, at column %d.",
                  json_error_code(&fault) == json_error_null_character ? "text cannot hold \\u0000"
                                                                       : fault.text,
                  fault.column);
    }
    if (!request || !dispatch(client, request, &error)) {
        game_refuse(client->game, &error);
    }
    json_decref(request);
}
