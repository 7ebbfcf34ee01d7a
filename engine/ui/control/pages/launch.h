/* The launcher's lists, and going from them into a run and back. */
#ifndef CRESSET_UI_CONTROL_PAGES_LAUNCH_H
#define CRESSET_UI_CONTROL_PAGES_LAUNCH_H

#include "ui/control/model/state.h"

/* Reads the packs, runs and scores afresh. The launcher's first page must be the only one of its pages open.
 */
void launch_read(Control *control);
void launch_free(Control *control);

/* Opens a game over the launcher's first page, or shows why it cannot be. */
void launch_start(Control *control, const GameOptions *options);
void launch_resume(Control *control, size_t run);

/* The latest run that can be continued, of the campaign with this id or, with NULL, of any; else -1. */
int launch_latest_run(const Catalog *catalog, const char *campaign);

/* How far a run has come and when it was last played, as a line. */
const char *launch_describe_run(View *view, const CatalogRun *run);

/* A Unix time, in the player's own zone. */
const char *launch_date(View *view, int64_t unix_time);

/* Closes the game's page and all above it. */
void launch_leave(Control *control);

#endif
