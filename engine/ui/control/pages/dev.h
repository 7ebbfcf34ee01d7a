/* What --dev adds: findings over the game, the console, and stepping back. */
#ifndef CRESSET_UI_CONTROL_PAGES_DEV_H
#define CRESSET_UI_CONTROL_PAGES_DEV_H

#include "ui/control/model/state.h"

/* Looks for edits to the packs, and shows what came of them. */
void dev_poll(Control *control);

void dev_show_findings(Control *control);
void dev_open_console(Control *control);
void dev_step_back(Control *control);

#endif
