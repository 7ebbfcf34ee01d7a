/* Typing the text or number that an action takes. */
#ifndef CRESSET_UI_CONTROL_MODEL_ENTRY_H
#define CRESSET_UI_CONTROL_MODEL_ENTRY_H

#include "ui/control/model/state.h"

/* Whether a field is open and keeps this key for itself. */
bool entry_wants(const Entry *entry, ControlKey key);

void entry_begin(Control *control, int action);
void entry_end(Entry *entry);

/* Begins if the focus is on an input and no action of the page needs a character's key; else ends. */
void entry_follow_focus(Control *control);

/* Whether the focus is on an input block. */
bool entry_has_focus(Control *control);

/* Types a character at the caret, erases one beside it, or moves it. */
void entry_edit(Control *control, ControlKey key);

void entry_set_text(Entry *entry, const char *text);

#endif
