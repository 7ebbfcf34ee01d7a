/* The front end in an SDL window. */
#ifndef CRESSET_UI_WINDOW_WINDOW_H
#define CRESSET_UI_WINDOW_WINDOW_H

#include "game/front_end.h"

/* As game/front_end.h describes. With no game it shows the launcher. */
int window_run(Game *game, const FrontEndOptions *options);

#endif
