/* What the front end itself can do, as against the actions of a game: each with its keys and button. */
#ifndef CRESSET_UI_CONTROL_COMMANDS_H
#define CRESSET_UI_CONTROL_COMMANDS_H

#include "ui/control/control.h"

typedef struct {
    const char *id;
    const char *label;
    ControlKey keys[3]; /* An action of the game that has one of them comes first. */
    ControlButton button;
    bool hinted; /* Shown at the foot of the screen. */
    bool (*applies)(Control *control);
    void (*run)(Control *control);
} Command;

/* The scope of the commands among the player's key bindings. */
#define COMMANDS_SCOPE "cresset"

/* NULL past the last. */
const Command *commands_at(int index);

/* The one that applies now and has that key or button, or NULL. */
const Command *commands_for_key(Control *control, ControlKey key);
const Command *commands_for_button(Control *control, ControlButton button);

/* Whether help lists it, and the options offer to bind it. */
bool commands_listed(Control *control, const Command *command);

bool commands_bound_by_player(const Control *control, ControlKey key);

/* Its first key that the game's screen leaves free, or 0. */
ControlKey commands_key(Control *control, const Command *command);

/* Its key or button as shown to the player, for the device in use; empty if it has none. */
ControlKeyName commands_label(Control *control, const Command *command);

#endif
