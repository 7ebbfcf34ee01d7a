#include "workshop/ask.h"

#include "game/tool.h"

json_t *workshop_ask(const char *command, json_t *request, GameError *error) {
    if (!request) {
        game_fail(error, "pack", "the path is not valid UTF-8");
        return NULL;
    }
    Game *tool = game_open_tool(NULL, error);
    if (!tool) {
        json_decref(request);
        return NULL;
    }
    json_t *answer = game_call(tool, "workshop.commands", command, request, error);
    game_close(tool);
    if (!workshop_text(answer, "problem"))
        return answer;
    game_fail(error, "pack", "%s", workshop_text(answer, "problem"));
    json_decref(answer);
    return NULL;
}

const char *workshop_text(const json_t *answer, const char *key) {
    return json_string_value(json_object_get(answer, key));
}
