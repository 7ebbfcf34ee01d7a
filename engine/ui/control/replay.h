/* Watching a replay: pause, step and speed. */
#ifndef CRESSET_UI_CONTROL_REPLAY_H
#define CRESSET_UI_CONTROL_REPLAY_H

#include "ui/control/control.h"

void replay_begin(Control *control);

void replay_toggle(Control *control);
void replay_step(Control *control);
void replay_faster(Control *control);
void replay_slower(Control *control);

/* When the next action is due, or -1 if none is: the replay is paused, covered or over, or there is none. */
int64_t replay_due(const Control *control);
void replay_tick(Control *control);

/* Writes where the replay is, and how fast it goes. */
void replay_status(const Control *control, char *out, size_t size);

#endif
