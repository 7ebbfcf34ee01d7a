/* The options. */
#ifndef CRESSET_UI_CONTROL_PAGES_OPTIONS_H
#define CRESSET_UI_CONTROL_PAGES_OPTIONS_H

#include "ui/control/model/state.h"

void options_open(Control *control);

/* Moves an option on by `step` choices, and says what it now is. */
void options_adjust(Control *control, Setting setting, int step);

void options_add_font(Control *control, const char *path);

#endif
