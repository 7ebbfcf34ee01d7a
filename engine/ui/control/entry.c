#include "ui/control/entry.h"

#include "ui/control/scene.h"
#include "ui/control/state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const ViewBlock *input_for(const View *view, int action) {
    for (int i = 0; i < view->block_count; i++) {
        if (view->blocks[i].kind == BLOCK_INPUT && view->blocks[i].action == action) {
            return &view->blocks[i];
        }
    }
    return NULL;
}

static bool is_keypad(ControlKey key) {
    return key >= CONTROL_KEY_KP0 && key < CONTROL_KEY_KP0 + 10;
}

bool entry_wants(ControlKey key) {
    return control_key_prints(key) || is_keypad(key) || key == CONTROL_KEY_BACKSPACE ||
           key == CONTROL_KEY_ENTER;
}

/* Where the character that `offset` lies in begins. */
static size_t character_start(const char *text, size_t offset) {
    while (offset > 0 && (text[offset] & 0xc0) == 0x80) {
        offset--;
    }
    return offset;
}

void entry_set_text(Entry *entry, const char *text) {
    size_t length = character_start(text, strnlen(text, ENTRY_SIZE - 1));
    memcpy(entry->text, text, length);
    entry->text[length] = '\0';
    entry->offered = false;
}

static void begin(Control *control, int action, bool standing) {
    Entry *entry = &control->entry;
    if (!entry->active || entry->action != action) {
        const ViewBlock *input = input_for(page_view(control, page_top(control)), action);
        *entry = (Entry){.active = true, .standing = standing, .action = action};
        entry_set_text(entry, input && input->text ? input->text : "");
        entry->offered = true;
    }
    entry->keyboard = !standing && control->device != DEVICE_KEYS;
    entry->standing &= !entry->keyboard;
    control_touch(control);
}

void entry_begin(Control *control, int action) {
    begin(control, action, false);
}

void entry_end(Entry *entry) {
    entry->active = entry->keyboard = false;
}

static bool needs_characters(const View *view) {
    for (int action = 0; action < view->action_count; action++) {
        for (int i = 0; i < view->actions[action].key_count && !input_for(view, action); i++) {
            if (control_key_prints(control_key_parse(view->actions[action].keys[i]))) {
                return true;
            }
        }
    }
    return false;
}

bool entry_has_focus(Control *control) {
    const Page *page = page_top(control);
    const View *view = page_view(control, page);
    return page->focus >= 0 && input_for(view, page->focus) && !view->actions[page->focus].reason;
}

void entry_follow_focus(Control *control) {
    const Page *page = page_top(control);
    if (entry_has_focus(control) && !needs_characters(page_view(control, page))) {
        begin(control, page->focus, true);
    } else {
        entry_end(&control->entry);
    }
}

static bool parse_number(const char *text, int64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return errno == 0 && end != text && end[strspn(end, " ")] == '\0';
}

/* If the value is refused the page stays as it is, and so does the text, to be corrected. */
static void submit(Control *control) {
    int action = control->entry.action;
    const ViewBlock *input = input_for(page_view(control, page_top(control)), action);
    if (!control->entry.text[0] && input && input->text) {
        /* An empty field shows its default. */
        entry_set_text(&control->entry, input->text);
    }
    char text[ENTRY_SIZE];
    memcpy(text, control->entry.text, sizeof text);
    GameValue value = {.kind = GAME_TAKES_TEXT, .text = text};
    if (page_view(control, page_top(control))->actions[action].takes == TAKES_NUMBER) {
        value.kind = GAME_TAKES_NUMBER;
        if (!parse_number(text, &value.number)) {
            control_notify(control, COLOR_WARN, "Type a whole number.");
            return;
        }
    }
    page_choose(control, action, &value);
}

void entry_press(Control *control, ControlKey key) {
    Entry *entry = &control->entry;
    size_t length = strlen(entry->text);
    control_touch(control);
    if (key == CONTROL_KEY_ENTER) {
        submit(control);
        return;
    }
    if (key == CONTROL_KEY_BACKSPACE) {
        entry->text[length > 0 ? character_start(entry->text, length - 1) : 0] = '\0';
    } else {
        ControlKeyName typed = key == ' '
                                   ? (ControlKeyName){" "}
                                   : control_key_name(is_keypad(key) ? '0' + key - CONTROL_KEY_KP0 : key);
        length = entry->offered ? 0 : length;
        size_t size = strlen(typed.text) + 1;
        if (length + size <= ENTRY_SIZE) {
            memcpy(entry->text + length, typed.text, size);
        } else {
            control_notify(control, COLOR_WARN, "A field holds at most %d bytes.", ENTRY_SIZE - 1);
        }
    }
    entry->offered = false;
}
