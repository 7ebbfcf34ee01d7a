/* Any bytes are refused with a message, or are a replay that reads to its end and can be written again. */
#include "game/replay.h"

#include <string.h>

#include "fuzz.h"

static void check_rewritten(const json_t *packs, ReplayKind kind, const json_t *entry) {
    char *text = replay_format(packs, kind, entry);
    Replay again;
    GameError error;
    REQUIRE(replay_parse(&again, "again", text, strlen(text), &error));
    ReplayKind kind_again;
    json_t *entry_again = replay_next(&again, &kind_again);
    REQUIRE(entry_again && kind_again == kind && json_equal(entry_again, entry));
    REQUIRE(json_equal(again.packs, packs));
    json_decref(entry_again);
    replay_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Replay replay;
    GameError error;
    if (replay_parse(&replay, "input", (const char *)data, size, &error)) {
        size_t count = 0;
        ReplayKind kind;
        for (json_t *entry; (entry = replay_next(&replay, &kind)); count++) {
            if (kind != REPLAY_ACT)
                check_rewritten(replay.packs, kind, entry);
            json_decref(entry);
        }
        REQUIRE(count == replay.entry_count);
    } else {
        REQUIRE(strncmp(error.message, "input:", strlen("input:")) == 0 && !strchr(error.message, '\033'));
    }
    replay_free(&replay);
    return 0;
}
