/* The game in a terminal, through ncursesw. */
#ifndef CRESSET_UI_TERMINAL_TERMINAL_H
#define CRESSET_UI_TERMINAL_TERMINAL_H

#include "game/front_end.h"

int terminal_run(Game *game, const FrontEndOptions *options);

/* Gives the terminal back as it was found, if terminal_run has it. Safe in a signal handler. */
void terminal_rescue(void);

#endif
