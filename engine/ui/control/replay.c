#include "ui/control/replay.h"

#include "game/playback.h"
#include "ui/control/play.h"
#include "ui/control/state.h"

/* Actions a second. */
static const int SPEEDS[] = {1, 2, 4, 8, 16, 32, 64};
enum { FASTEST = sizeof SPEEDS / sizeof *SPEEDS - 1, USUAL = 1 };

void replay_begin(Control *control) {
    control->replay = (Replay){.speed = USUAL, .last_advance = -1};
}

static void advance(Control *control) {
    Replay *replay = &control->replay;
    replay->last_advance = control->now;
    control_touch(control);
    if (!replay->stopped) {
        GameReplayStatus status = game_replay_advance(control->game);
        replay->stopped = status != GAME_REPLAY_MOVED;
        if (status == GAME_REPLAY_DIFFERS) {
            play_follow(control, true);
            page_tell(control, "The replay stops here", game_step(control->game)->error);
        } else if (status == GAME_REPLAY_MOVED) {
            play_follow(control, true);
        }
    }
}

void replay_toggle(Control *control) {
    control->replay.paused = !control->replay.paused;
}

void replay_step(Control *control) {
    control->replay.paused = true;
    advance(control);
}

void replay_faster(Control *control) {
    control->replay.speed += control->replay.speed < FASTEST;
}

void replay_slower(Control *control) {
    control->replay.speed -= control->replay.speed > 0;
}

int64_t replay_due(const Control *control) {
    const Replay *replay = &control->replay;
    if (!page_is_game(control) || !game_info(control->game).playback || replay->paused || replay->stopped ||
        control->cursor.active) {
        return -1;
    }
    return replay->last_advance + 1000 / SPEEDS[replay->speed];
}

void replay_tick(Control *control) {
    if (control->replay.last_advance < 0) {
        control->replay.last_advance = control->now;
    }
    int64_t due = replay_due(control);
    if (due >= 0 && control->now >= due) {
        advance(control);
    }
}

void replay_status(const Control *control, char *out, size_t size) {
    const Replay *replay = &control->replay;
    size_t position = game_replay_position(control->game);
    size_t length = game_replay_length(control->game);
    if (replay->stopped || position == length) {
        snprintf(out, size, "The replay has ended at action %zu of %zu.", position, length);
    } else if (replay->paused) {
        snprintf(out, size, "Paused at action %zu of %zu.", position, length);
    } else {
        snprintf(out, size, "Action %zu of %zu, at %d a second.", position, length, SPEEDS[replay->speed]);
    }
}
