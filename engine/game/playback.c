#include "game/playback.h"

#include "game/fields.h"
#include "game/files.h"
#include "game/internal.h"
#include "pack/paths.h"

#include <stdlib.h>

struct Playback {
    char *path, *text;
    Replay replay;
    InputFeed feed;
    size_t position;
    size_t action_count; /* Of those played so far. */
    bool differs;
    GameError difference;
};

void playback_free(Playback *playback) {
    if (playback) {
        replay_free(&playback->replay);
        json_decref(playback->feed.known);
        free(playback->text);
        free(playback->path);
        free(playback);
    }
}

/* A new object with those members of `entry` that the format has, whatever else the line may hold. */
static json_t *request_of(const json_t *entry) {
    json_t *request = json_object();
    const char *const keys[] = {"do", "value", "seed", "start", "carry", "state", "shelf", "draws", "drawn"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        field_copy(request, entry, keys[i]);
    }
    return request;
}

static json_t *perform(Game *game, ReplayKind kind, const json_t *entry, GameError *error) {
    InputFeed *feed = &game->playback->feed;
    *feed = (InputFeed){.known = feed->known, .inputs = json_object_get(entry, "inputs")};
    if (kind == REPLAY_ACT) {
        game->playback->action_count++;
    } else {
        json_decref(game->run);
        game->run = json_pack("{ss}", "seed", field_text(entry, "seed"));
    }
    json_t *request = request_of(entry);
    const char *function = kind == REPLAY_ACT ? "act" : "start";
    json_t *step = kind == REPLAY_RESUME
                       ? game_restore_moment(game, request, error)
                       : game_check(game, game_ask(game, function, json_incref(request)), error);
    json_decref(request);
    if (feed->missed) {
        game_fail(error, "replay", "the replay does not hold the document that is read here");
        json_decref(step);
        return NULL;
    }
    return step;
}

static bool play_entry(Game *game, GameError *error) {
    Playback *playback = game->playback;
    ReplayKind kind = REPLAY_ACT;
    json_t *entry = replay_next(&playback->replay, &kind);
    json_t *step = perform(game, kind, entry, error);
    const char *hash = field_string(entry, "hash");
    bool same = step && (!hash || field_equals(step, "hash", hash));
    if (step) {
        game_show(game, step);
    }
    if (step && !same) {
        game_fail(error, "replay", "the state differs: its hash was recorded as %s, and is now %s", hash,
                  game->step.hash);
    }
    if (!same && kind == REPLAY_ACT) {
        game_fail(error, "replay", "%s:%d: at action %zu (%s), %s", playback->path, playback->replay.line,
                  playback->action_count, field_text(entry, "do"), error->message);
    } else if (!same) {
        game_fail(error, "replay", "%s:%d: at the start of the run, %s", playback->path,
                  playback->replay.line, error->message);
    }
    json_decref(entry);
    return same;
}

static bool load_packs(Game *game, const GameOptions *options, GameError *error) {
    const json_t *recorded = game->playback->replay.packs;
    json_t *request = packs_request(options);
    bool loaded = packs_open(&game->packs, &game->script_options, request, recorded, error);
    json_decref(request);
    if (!loaded) {
        return game_fail(error, error->code, "%s: the packs of this replay cannot be loaded:\n%s",
                         game->playback->path, error->message);
    }
    return packs_match(recorded, game->packs.list, error) ||
           game_fail(error, error->code, "%s: %s", game->playback->path, error->message);
}

bool playback_open(Game *game, const char *path, const GameOptions *packs, GameError *error) {
    Playback *playback = pack_allocated(calloc(1, sizeof *playback));
    game->playback = playback;
    playback->path = files_format("%s", path);
    playback->feed.known = json_object();
    game->script_options.services.documents = inputs_playing(&playback->feed);
    size_t size = 0;
    playback->text = files_read_text(path, REPLAY_LIMIT_MIB, &size, "replay", error);
    if (!playback->text && pack_has_ending(path, SAVE_EXTENSION)) {
        game_fail(error, "replay", "%s: a save is not a replay; \"cresset export\" makes one of it", path);
    }
    return playback->text && replay_parse(&playback->replay, playback->path, playback->text, size, error) &&
           load_packs(game, packs, error) && play_entry(game, error);
}

GameReplayStatus game_replay_advance(Game *game) {
    Playback *playback = game->playback;
    if (!playback->differs && playback->position == game_replay_length(game)) {
        return GAME_REPLAY_ENDED;
    }
    if (!playback->differs && play_entry(game, &playback->difference)) {
        playback->position++;
        return GAME_REPLAY_MOVED;
    }
    playback->differs = true;
    game_refuse(game, &playback->difference);
    return GAME_REPLAY_DIFFERS;
}

size_t game_replay_position(const Game *game) {
    return game->playback->position;
}

size_t game_replay_length(const Game *game) {
    return game->playback->replay.entry_count - 1;
}

bool game_export_replay(const char *save_path, const char *replay_path, GameError *error) {
    Recorder recorder = {0};
    Save *save =
        recorder_open(&recorder, replay_path, error) ? save_open(save_path, SAVE_TO_READ, error) : NULL;
    bool exported = save && recorder_copy(&recorder, save, error);
    save_close(save);
    recorder_close(&recorder);
    return exported;
}
