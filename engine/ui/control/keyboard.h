/* The keyboard on the screen, with which a pad or a pointer types. */
#ifndef CRESSET_UI_CONTROL_KEYBOARD_H
#define CRESSET_UI_CONTROL_KEYBOARD_H

#include "ui/control/control.h"

/* Its keys are HIT_EXTRA, with indexes from KEYBOARD_FIRST_HIT. */
enum { KEYBOARD_ROWS = 7, KEYBOARD_FIRST_HIT = 1000 };

/* Draws it on the last KEYBOARD_ROWS rows of `frame`. */
void keyboard_draw(const Control *control, Frame *frame);

/* Works it with the pad. False for a button that it has no use for. */
bool keyboard_button(Control *control, ControlButton button);

/* Presses the key that is marked. */
void keyboard_press(Control *control);

#endif
