/* Giving keys and buttons of the player's choice to the actions of a game and to the front end's commands. */
#ifndef CRESSET_UI_CONTROL_PAGES_REBIND_H
#define CRESSET_UI_CONTROL_PAGES_REBIND_H

#include "ui/control/model/state.h"

void rebind_open(Control *control);

#endif
