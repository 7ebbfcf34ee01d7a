#include "ui/control/bindings.h"

#include "ui/control/commands.h"
#include "ui/control/state.h"

static int pack_action(const View *view, ControlKey key) {
    for (int action = 0; action < view->action_count; action++) {
        for (int i = 0; i < view->actions[action].key_count; i++) {
            if (control_key_parse(view->actions[action].keys[i]) == key) {
                return action;
            }
        }
    }
    return -1;
}

static ControlKey players_key(Control *control, int action) {
    return settings_key(&control->settings, game_info(control->game).campaign,
                        game_view(control->game)->actions[action].id);
}

/* The player's bindings, of an action or a command, come before the pack's. */
static int game_action(Control *control, ControlKey key) {
    if (game_info(control->game).playback) {
        return -1;
    }
    const View *view = game_view(control->game);
    for (int action = 0; action < view->action_count; action++) {
        if (players_key(control, action) == key) {
            return action;
        }
    }
    return commands_bound_by_player(control, key) ? -1 : pack_action(view, key);
}

int bindings_action(Control *control, ControlKey key) {
    if (key == 0) {
        return -1;
    }
    return page_is_game(control) ? game_action(control, key) : pack_action(page_top(control)->built, key);
}

int bindings_keys(Control *control, int action, ControlKey keys[BINDINGS_MOST_KEYS]) {
    const ViewAction *offered = &game_view(control->game)->actions[action];
    ControlKey own = players_key(control, action);
    int count = 0;
    if (own) {
        keys[count++] = own;
    }
    for (int i = 0; i < offered->key_count; i++) {
        ControlKey key = control_key_parse(offered->keys[i]);
        if (key && key != own && game_action(control, key) == action) {
            keys[count++] = key;
        }
    }
    return count;
}

ControlKeyName bindings_label(ControlKey key) {
    ControlKeyName name = control_key_name(key);
    ControlKeyName label = {0};
    snprintf(label.text, sizeof label.text, "%s", layout_key_label(name.text));
    if (key >= CONTROL_KEY_F1) {
        label.text[0] = 'F';
    }
    return label;
}
