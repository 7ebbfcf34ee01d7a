/* Dialogs that are made from the game's own actions and messages. */
#ifndef CRESSET_UI_CONTROL_PAGES_GUIDES_H
#define CRESSET_UI_CONTROL_PAGES_GUIDES_H

#include "ui/control/model/state.h"

void guides_open_help(Control *control);
void guides_open_actions(Control *control);
void guides_open_history(Control *control);

#endif
