/* The page that is the game, and its menu. */
#ifndef CRESSET_UI_CONTROL_PLAY_H
#define CRESSET_UI_CONTROL_PLAY_H

#include "ui/control/control.h"

/* Puts `game` on top. An `owned` game is closed when the player leaves it. */
void play_begin(Control *control, Game *game, bool owned);

/* Closes the game's page and all above it. */
void play_leave(Control *control);

/* Takes in the game's latest step: its messages if it `moved`, else its error. */
void play_follow(Control *control, bool moved);

void play_again(Control *control);
void play_open_menu(Control *control);

#endif
