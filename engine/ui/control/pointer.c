/* What hovering, clicking and the wheel do. */
#include "ui/control/bindings.h"
#include "ui/control/commands.h"
#include "ui/control/compose.h"
#include "ui/control/cursor.h"
#include "ui/control/focus.h"
#include "ui/control/keyboard.h"
#include "ui/control/scene.h"
#include "ui/control/state.h"

static bool is_keyboard_key(const Control *control, Hit hit) {
    return control->entry.keyboard && hit.kind == HIT_EXTRA && hit.index >= KEYBOARD_FIRST_HIT;
}

/* A hit comes from the latest frame, which a key pressed since may have left behind. */
static bool is_action(Control *control, Hit hit) {
    return hit.kind == HIT_ACTION && hit.index < page_view(control, page_top(control))->action_count;
}

static bool is_cell(Control *control, Hit hit) {
    return hit.kind == HIT_CELL && page_is_game(control) && game_view(control->game)->map;
}

static void hover_cell(Control *control, Hit hit) {
    Cursor *cursor = &control->cursor;
    if (!cursor->hovering || cursor->cell.x != hit.x || cursor->cell.y != hit.y) {
        cursor->hovering = true;
        control->notice[0] = '\0';
        cursor_place(control, hit.x, hit.y);
    }
}

void control_hover(Control *control, Hit hit) {
    if (control->depth == 0) {
        return;
    }
    Cursor *cursor = &control->cursor;
    bool typing = entry_active(&control->entry) && (!control->entry.standing || !control->entry.offered);
    if (is_keyboard_key(control, hit) && control->entry.key != hit.index - KEYBOARD_FIRST_HIT) {
        control->entry.key = hit.index - KEYBOARD_FIRST_HIT;
        control_touch(control);
    } else if (is_cell(control, hit)) {
        hover_cell(control, hit);
    } else if (cursor->hovering && !cursor->active) {
        cursor_end(control);
        control_touch(control);
    }
    if (typing || cursor->active || (page_is_game(control) && game_info(control->game).playback)) {
        return;
    }
    if (is_action(control, hit)) {
        focus_set(control, hit.index);
    } else if (page_top(control)->focus_moved && bindings_action(control, CONTROL_KEY_UP) >= 0) {
        focus_set(control, -1);
    }
}

void control_click(Control *control, Hit hit) {
    if (!input_begin(control, DEVICE_POINTER, false)) {
        return;
    }
    control_hover(control, hit);
    if (is_keyboard_key(control, hit)) {
        keyboard_press(control);
    } else if (hit.kind == HIT_EXTRA && hit.index < control->extra_count) {
        const Command *command = commands_at(control->extras[hit.index]);
        if (command->applies(control)) {
            command->run(control);
        }
    } else if (hit.kind == HIT_PAGE) {
        focus_turn(control, hit.index - compose_front(control)->page);
    } else if (is_action(control, hit)) {
        cursor_end(control);
        page_choose(control, hit.index, NULL);
    } else if (is_cell(control, hit)) {
        cursor_confirm(control);
    }
}

void control_other_click(Control *control) {
    if (!input_begin(control, DEVICE_POINTER, false)) {
        return;
    }
    const Command *cancel = commands_for_button(control, CONTROL_PAD_B);
    const Command *list = commands_for_button(control, CONTROL_PAD_Y);
    int back = bindings_action(control, CONTROL_KEY_ESCAPE);
    if (cancel || (back < 0 && list)) {
        (cancel ? cancel : list)->run(control);
    } else {
        page_choose(control, back, NULL);
    }
}

void control_scroll(Control *control, int direction) {
    if (!input_begin(control, DEVICE_POINTER, false) || focus_turn(control, direction)) {
        return;
    }
    if (control->options.window && compose_front(control)->map.columns > 0) {
        control_adjust(control, SETTING_ZOOM, -direction);
    }
}
