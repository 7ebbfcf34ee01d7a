/* Pointing at a cell of the game's map: to aim an action, to travel, or only to look. */
#ifndef CRESSET_UI_CONTROL_MODEL_CURSOR_H
#define CRESSET_UI_CONTROL_MODEL_CURSOR_H

#include "ui/control/model/state.h"

/* Lets the keys move the cursor, to aim `action` or, with -1, to look about. */
void cursor_begin(Control *control, int action);
void cursor_end(Control *control);

/* Moves to a cell, and works out the route to it. */
void cursor_place(Control *control, int x, int y);

/* To the next thing of interest, or with -1 the one before. */
void cursor_jump(Control *control, int step);

/* Moves by a direction's key. False for any other key. */
bool cursor_move(Control *control, ControlKey key);

#endif
