/* What each of the front end's commands does. */
#ifndef CRESSET_UI_CONTROL_OBEY_H
#define CRESSET_UI_CONTROL_OBEY_H

#include "ui/control/model/commands.h"

/* Does nothing unless the command applies now. */
void obey(Control *control, const Command *command);

#endif
