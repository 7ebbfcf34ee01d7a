/* The launcher's pages of saved runs and of scores. */
#ifndef CRESSET_UI_CONTROL_PAGES_RECORDS_H
#define CRESSET_UI_CONTROL_PAGES_RECORDS_H

#include "ui/control/model/state.h"

void records_open_runs(Control *control);
void records_open_scores(Control *control);

#endif
