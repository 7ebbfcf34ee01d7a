#include "request.h"

#include "cli/command.h"
#include "game/files.h"
#include "script/script.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

extern const ScriptModule packcheck_modules[];

Game *request_open_vm(void) {
    GameError error;
    Game *vm = game_open_tool(packcheck_modules, &error);
    if (!vm) {
        command_failed(&error);
    }
    return vm;
}

json_t *request_call(Game *vm, const char *module, const char *function, json_t *argument) {
    if (!vm) {
        json_decref(argument);
        return NULL;
    }
    GameError error;
    json_t *answer = game_call(vm, module, function, argument, &error);
    if (!answer) {
        command_failed(&error);
    }
    return answer;
}

json_t *request_call_once(const char *module, const char *function, json_t *argument) {
    Game *vm = request_open_vm();
    json_t *answer = request_call(vm, module, function, argument);
    game_close(vm);
    return answer;
}

bool request_write_files(const json_t *answer) {
    const char *path;
    json_t *text;
    bool written = true;
    json_object_foreach(json_object_get(answer, "files"), path, text) {
        if (!files_write_text(path, json_string_value(text))) {
            GameError error;
            written = game_fail(&error, "file", "cannot write %s: %s", path, strerror(errno));
            command_failed(&error);
        }
    }
    return written;
}

int request_deliver(json_t *answer) {
    const char *text = "";
    const char *problem = "";
    int status = answer ? STATUS_FINE : STATUS_FAULT;
    json_unpack(answer, "{s?s s?s s?i}", "text", &text, "problem", &problem, "status", &status);
    bool printed = fputs(text, stdout) >= 0 && fflush(stdout) == 0;
    (void)fputs(problem, stderr);
    bool written = request_write_files(answer);
    json_decref(answer);
    return printed && written ? status : STATUS_FAULT;
}

int request_inspect(const Request *request) {
    if (request->operand_count > 1) {
        json_object_set_new(request->options, "id", json_string_nocheck(request->operands[1]));
    }
    return request_deliver(
        request_call_once("check.inspect", request->command, json_incref(request->options)));
}
