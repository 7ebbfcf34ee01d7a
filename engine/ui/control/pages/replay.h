/* Watching a replay: pause, step and speed. */
#ifndef CRESSET_UI_CONTROL_PAGES_REPLAY_H
#define CRESSET_UI_CONTROL_PAGES_REPLAY_H

#include "ui/control/model/state.h"

void replay_step(Control *control);
void replay_faster(Control *control);
void replay_slower(Control *control);

/* When the next action is due, or -1 if none is: the replay is paused, covered or over, or there is none. */
int64_t replay_due(const Control *control);
void replay_tick(Control *control);

#endif
