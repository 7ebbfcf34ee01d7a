/* Taking over the terminal, and giving it back however the process ends. */
#ifndef CRESSET_UI_TERMINAL_SCREEN_H
#define CRESSET_UI_TERMINAL_SCREEN_H

#include <curses.h>
#include <signal.h>
#include <stdbool.h>

typedef struct {
    SCREEN *curses;
    sigset_t old_mask;
} TerminalScreen;

/* Prints why, and returns false, if there is no terminal that can show a game. */
bool terminal_screen_open(TerminalScreen *screen);
void terminal_screen_close(TerminalScreen *screen);

/* Sleeps until there is input, a resize, or `milliseconds` (-1 for no limit) have passed.
 * Returns false if the game should end: on an interrupt, a request to terminate, or a hang-up. */
bool terminal_screen_wait(const TerminalScreen *screen, int milliseconds);

#endif
