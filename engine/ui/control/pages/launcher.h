/* The launcher's first page. */
#ifndef CRESSET_UI_CONTROL_PAGES_LAUNCHER_H
#define CRESSET_UI_CONTROL_PAGES_LAUNCHER_H

#include "ui/control/model/state.h"

void launcher_open(Control *control);

#endif
