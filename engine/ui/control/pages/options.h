/* The options. */
#ifndef CRESSET_UI_CONTROL_PAGES_OPTIONS_H
#define CRESSET_UI_CONTROL_PAGES_OPTIONS_H

#include "ui/control/model/state.h"

void options_open(Control *control);

/* For an option that is "auto" or a size: takes the next size above `shown`, or with -1 below, and says so.
 */
void options_resize(Control *control, Setting setting, int shown, int step);
void options_zoom(Control *control, int step);

void options_add_font(Control *control, const char *path);

#endif
