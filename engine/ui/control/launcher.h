/* The launcher: campaigns, their add-ons and seed, saved runs and scores. */
#ifndef CRESSET_UI_CONTROL_LAUNCHER_H
#define CRESSET_UI_CONTROL_LAUNCHER_H

#include "game/catalog.h"
#include "ui/control/page.h"

void launcher_open(Control *control);

/* Reads the packs, runs and scores afresh. The launcher's first page must be the only one of its pages open.
 */
void launcher_read(Control *control);
void launcher_free(Control *control);

/* Opens a game over the launcher's first page, or shows why it cannot be. */
void launcher_start(Control *control, const GameOptions *options);
void launcher_resume(Control *control, size_t run);

/* The latest run that can be continued, of the campaign with this id or, with NULL, of any; else -1. */
int launcher_latest_run(const Catalog *catalog, const char *campaign);

/* How far a run has come and when it was last played, as a line. */
const char *launcher_describe_run(View *view, const CatalogRun *run);

void launcher_open_campaign(Control *control, size_t pack);
void launcher_open_runs(Control *control);
void launcher_open_scores(Control *control);

#endif
