/* The page that is the game. */
#ifndef CRESSET_UI_CONTROL_PAGES_PLAY_H
#define CRESSET_UI_CONTROL_PAGES_PLAY_H

#include "ui/control/model/state.h"

/* Puts `game` on top. An `owned` game is closed when the player leaves it. */
void play_begin(Control *control, Game *game, bool owned);

/* Takes in the game's latest step: its messages if it `moved`, else its error. */
void play_follow(Control *control, bool moved);

void play_again(Control *control);

#endif
