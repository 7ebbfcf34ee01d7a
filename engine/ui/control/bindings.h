/* Which key does which action, once the player's own bindings are counted. */
#ifndef CRESSET_UI_CONTROL_BINDINGS_H
#define CRESSET_UI_CONTROL_BINDINGS_H

#include "ui/control/page.h"

/* The action of the top page that `key` does, or -1. */
int bindings_action(Control *control, ControlKey key);

enum { BINDINGS_MOST_KEYS = VIEW_MAX_KEYS + 1 };

/* Fills `keys` with those that do `action` of the game's view, the one to show first, and gives their number.
 */
int bindings_keys(Control *control, int action, ControlKey keys[BINDINGS_MOST_KEYS]);

/* A key as it is shown to the player. */
ControlKeyName bindings_label(ControlKey key);

#endif
