#include "player.h"

#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 16 };

int player_setup(void **state) {
    Player *player = calloc(1, sizeof *player);
    assert_non_null(player);
    snprintf(player->home, sizeof player->home, "/tmp/cresset-packs-XXXXXX");
    assert_non_null(mkdtemp(player->home));
    assert_int_equal(chdir(player->home), 0);
    setenv("XDG_DATA_HOME", player->home, 1);
    setenv("XDG_CONFIG_HOME", player->home, 1);
    setenv("XDG_STATE_HOME", player->home, 1);
    *state = player;
    return 0;
}

static void stop(Player *player) {
    if (player->pid == 0) {
        return;
    }
    int status = 0;
    fclose(player->requests);
    waitpid(player->pid, &status, 0);
    fclose(player->answers);
    player->pid = 0;
    assert_int_equal(status, 0);
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk) {
    (void)info, (void)type, (void)walk;
    return remove(path);
}

int player_teardown(void **state) {
    Player *player = *state;
    stop(player);
    json_decref(player->answer);
    int failed = nftw(player->home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(player);
    return failed;
}

static void read_answer(Player *player) {
    json_decref(player->answer);
    player->answer = json_loadf(player->answers, JSON_DISABLE_EOF_CHECK, NULL);
    assert_non_null(player->answer);
}

void player_start(Player *player, const char *const *arguments) {
    stop(player);
    const char *command[MOST_ARGUMENTS] = {"cresset", "play", "--ui", "json", "--size", "60x60"};
    for (int count = 6; *arguments && count < MOST_ARGUMENTS - 1; count++) {
        command[count] = *arguments++;
    }
    int requests[2];
    int answers[2];
    assert_int_equal(pipe(requests), 0);
    assert_int_equal(pipe(answers), 0);
    player->pid = fork();
    assert_true(player->pid >= 0);
    if (player->pid == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(requests[1]);
        execv(BIN_DIR "/cresset", (char *const *)command);
        _exit(127);
    }
    close(requests[0]);
    close(answers[1]);
    player->requests = fdopen(requests[1], "w");
    player->answers = fdopen(answers[0], "r");
    read_answer(player);
}

const char *player_try(Player *player, const char *action, const char *value) {
    json_t *request = json_pack("{s:s, s:s*}", "do", action, "value", value);
    json_dumpf(request, player->requests, 0);
    json_decref(request);
    fputc('\n', player->requests);
    fflush(player->requests);
    read_answer(player);
    return json_string_value(json_object_get(player->answer, "error"));
}

void player_do(Player *player, const char *action, const char *value) {
    const char *error = player_try(player, action, value);
    if (error) {
        fail_msg("%s was refused: %s", action, error);
    }
}

json_int_t player_fact(const Player *player, const char *name) {
    json_t *fact = json_object_get(json_object_get(player->answer, "facts"), name);
    assert_true(json_is_integer(fact));
    return json_integer_value(fact);
}

void player_sees(const Player *player, const char *words) {
    char shown[16384] = " ";
    size_t length = 1;
    size_t index = 0;
    json_t *row = NULL;
    json_array_foreach(json_object_get(player->answer, "frame"), index, row) {
        for (size_t at = 0; at <= json_string_length(row) && length < sizeof shown - 1; at++) {
            const char *next = at < json_string_length(row) ? json_string_value(row) + at : " ";
            if (*next != ' ' || shown[length - 1] != ' ') {
                shown[length++] = *next;
            }
        }
    }
    if (!strstr(shown, words)) {
        fail_msg("\"%s\" is not in:%s", words, shown);
    }
}

const char *player_document(const char *pack, const char *name) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "cresset/documents/%s/%s.json", pack, name);
    return path;
}
