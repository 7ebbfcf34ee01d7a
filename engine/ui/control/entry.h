/* Typing the text or number that an action takes. */
#ifndef CRESSET_UI_CONTROL_ENTRY_H
#define CRESSET_UI_CONTROL_ENTRY_H

#include "ui/control/control.h"

enum { ENTRY_SIZE = 4096 };

typedef struct {
    bool active;
    bool standing; /* Begun by the focus coming to an input, so there is nothing to cancel. */
    bool offered;  /* The text is the input's default, which the first character typed replaces. */
    int action;
    char text[ENTRY_SIZE];

    /* The keyboard on the screen, for a pad or a pointer. */
    bool keyboard;
    bool shifted;
    int key;
} Entry;

static inline bool entry_active(const Entry *entry) {
    return entry->active;
}

/* Whether a field keeps this key for itself. */
bool entry_wants(ControlKey key);

void entry_begin(Control *control, int action);
void entry_end(Entry *entry);

/* Begins if the focus is on an input and no action of the page needs a character's key; else ends. */
void entry_follow_focus(Control *control);

/* Whether the focus is on an input block. */
bool entry_has_focus(Control *control);

/* Types a character, or does Backspace or Enter. */
void entry_press(Control *control, ControlKey key);

void entry_set_text(Entry *entry, const char *text);

#endif
