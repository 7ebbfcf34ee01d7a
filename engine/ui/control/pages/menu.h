/* The menu over a game: guides, options and leaving. */
#ifndef CRESSET_UI_CONTROL_PAGES_MENU_H
#define CRESSET_UI_CONTROL_PAGES_MENU_H

#include "ui/control/model/state.h"

void menu_open(Control *control);

#endif
