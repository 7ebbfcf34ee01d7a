/* The stack of what the player is looking at. The game is one page, and the launcher, help and the options
 * are others: each is a View with actions, so all are worked in the same way by every device. */
#ifndef CRESSET_UI_CONTROL_MODEL_STACK_H
#define CRESSET_UI_CONTROL_MODEL_STACK_H

#include "ui/control/model/state.h"

/* These three need a page to be open. */
Page *stack_top(Control *control);
const View *stack_view(Control *control, const Page *page);

/* Builds the top page's view again. */
void stack_build(Control *control);

/* Whether the game is the top page. */
bool stack_shows_game(const Control *control);

#endif
