#include "ui/control/pages/replay.h"

#include "core/point.h"
#include "game/playback.h"
#include "ui/control/model/stack.h"
#include "ui/control/pages/play.h"
#include "ui/control/steer/page.h"

enum { FASTEST = 64 };

static void advance(Control *control) {
    Replay *replay = &control->replay;
    replay->last_advance = control->now;
    state_touch(control);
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

void replay_step(Control *control) {
    control->replay.paused = true;
    advance(control);
}

void replay_faster(Control *control) {
    control->replay.speed = int_min(FASTEST, control->replay.speed * 2);
}

void replay_slower(Control *control) {
    control->replay.speed = int_max(1, control->replay.speed / 2);
}

int64_t replay_due(const Control *control) {
    const Replay *replay = &control->replay;
    if (!stack_shows_game(control) || !game_info(control->game).playback || replay->paused ||
        replay->stopped || control->cursor.active) {
        return -1;
    }
    return replay->last_advance + 1000 / replay->speed;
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
