#include "game/step.h"

#include "game/fields.h"
#include "pack/paths.h"

#include <stdlib.h>

static const char **list_strings(const json_t *list, size_t *count) {
    const char **strings = (const char **)pack_allocated(calloc(json_array_size(list) + 1, sizeof *strings));
    *count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *string = json_string_value(json_array_get(list, i));
        if (string) {
            strings[(*count)++] = string;
        }
    }
    return strings;
}

static GameTakes read_takes(const json_t *action) {
    if (field_equals(action, "takes", "text")) {
        return GAME_TAKES_TEXT;
    }
    if (field_equals(action, "takes", "number")) {
        return GAME_TAKES_NUMBER;
    }
    return field_equals(action, "takes", "cell") ? GAME_TAKES_CELL : GAME_TAKES_NOTHING;
}

static GameAction read_action(const json_t *json) {
    GameAction action = {
        .id = field_text(json, "id"),
        .label = field_text(json, "label"),
        .enabled = field_flag(json, "enabled"),
        .reason = field_string(json, "reason"),
        .takes = read_takes(json),
        .json = json,
    };
    action.keys = list_strings(json_object_get(json, "keys"), &action.key_count);
    return action;
}

static void clear(GameStep *step) {
    for (size_t i = 0; i < step->action_count; i++) {
        free((void *)step->actions[i].keys);
    }
    free(step->actions);
    free((void *)step->messages);
    json_decref(step->json);
    *step = (GameStep){0};
}

void game_step_set(GameStep *step, json_t *json) {
    clear(step);
    if (!json) {
        return;
    }
    const json_t *actions = json_object_get(json, "actions");
    *step = (GameStep){
        .turn = field_integer(json, "turn"),
        .screen = field_text(json, "screen"),
        .action_count = json_array_size(actions),
        .outcome = field_string(json, "outcome"),
        .over = field_flag(json, "over"),
        .hash = field_text(json, "hash"),
        .error = field_string(json, "error"),
        .error_code = field_string(json, "error_code"),
        .traceback = field_string(json_object_get(json, "fault"), "traceback"),
        .output = field_string(json, "output"),
        .json = json,
    };
    step->messages = list_strings(json_object_get(json, "messages"), &step->message_count);
    step->actions = pack_allocated(calloc(step->action_count + 1, sizeof *step->actions));
    for (size_t i = 0; i < step->action_count; i++) {
        step->actions[i] = read_action(json_array_get(actions, i));
    }
}
