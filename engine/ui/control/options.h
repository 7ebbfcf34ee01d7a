/* The options, and the page on which keys are bound. */
#ifndef CRESSET_UI_CONTROL_OPTIONS_H
#define CRESSET_UI_CONTROL_OPTIONS_H

#include "ui/control/control.h"

void options_open(Control *control);
void options_open_keys(Control *control);

#endif
