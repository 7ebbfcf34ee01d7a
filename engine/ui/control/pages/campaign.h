/* The launcher's page for one campaign: what it is, and how the next run of it is to begin. */
#ifndef CRESSET_UI_CONTROL_PAGES_CAMPAIGN_H
#define CRESSET_UI_CONTROL_PAGES_CAMPAIGN_H

#include "ui/control/model/state.h"

/* `pack` is an index into the catalog. */
void campaign_open(Control *control, size_t pack);

#endif
