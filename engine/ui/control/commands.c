#include "ui/control/commands.h"

#include "game/dev.h"
#include "ui/control/bindings.h"
#include "ui/control/cursor.h"
#include "ui/control/dev.h"
#include "ui/control/guides.h"
#include "ui/control/play.h"
#include "ui/control/replay.h"
#include "ui/control/scene.h"
#include "ui/control/state.h"

static bool in_game(Control *control) {
    return page_is_game(control) && !input_is_asked_for(control);
}

static bool playing(Control *control) {
    return in_game(control) && !game_info(control->game).playback && !game_step(control->game)->over;
}

static bool over(Control *control) {
    return in_game(control) && !game_info(control->game).playback && game_step(control->game)->over;
}

static bool watching(Control *control) {
    return in_game(control) && game_info(control->game).playback;
}

static bool on_map(Control *control) {
    return in_game(control) && game_view(control->game)->map;
}

static bool developing(Control *control) {
    return in_game(control) && game_info(control->game).dev;
}

static bool has_findings(Control *control) {
    return developing(control) && game_dev_findings(control->game);
}

static bool aiming(Control *control) {
    return control->cursor.active;
}

static bool in_window(Control *control) {
    return control->options.window;
}

static bool on_map_in_window(Control *control) {
    return in_window(control) && page_is_game(control) && game_view(control->game)->map;
}

static void cancel(Control *control) {
    page_refresh(control);
}

static void look(Control *control) {
    cursor_begin(control, -1);
}

static void next_thing(Control *control) {
    cursor_jump(control, 1);
}

static void zoom_in(Control *control) {
    control_adjust(control, SETTING_ZOOM, 1);
}

static void zoom_out(Control *control) {
    control_adjust(control, SETTING_ZOOM, -1);
}

static void toggle_full_screen(Control *control) {
    settings_step(&control->settings, SETTING_FULL_SCREEN, 1, true);
    control_keep_settings(control);
}

static void screenshot(Control *control) {
    control->wants_screenshot = true;
}

#define F(number) (CONTROL_KEY_F1 + (number)-1)

static const Command COMMANDS[] = {
    {"again", "Start again", {CONTROL_KEY_ENTER}, CONTROL_PAD_A, true, over, play_again},
    {"accept", "Choose", {CONTROL_KEY_ENTER, ' '}, CONTROL_PAD_A, true, aiming, cursor_confirm},
    {"next", "Next", {CONTROL_KEY_TAB}, CONTROL_PAD_RB, true, aiming, next_thing},
    {"cancel", "Cancel", {CONTROL_KEY_ESCAPE}, CONTROL_PAD_B, true, input_is_asked_for, cancel},
    {"pause", "Pause", {' '}, CONTROL_PAD_A, true, watching, replay_toggle},
    {"step", "Step", {CONTROL_KEY_RIGHT, '.'}, CONTROL_PAD_RIGHT, true, watching, replay_step},
    {"faster", "Faster", {CONTROL_KEY_UP}, CONTROL_PAD_UP, true, watching, replay_faster},
    {"slower", "Slower", {CONTROL_KEY_DOWN}, CONTROL_PAD_DOWN, true, watching, replay_slower},
    {"findings", "Findings", {F(7)}, CONTROL_PAD_NONE, true, has_findings, dev_show_findings},
    {"console", "Console", {'`', F(5)}, CONTROL_PAD_NONE, true, developing, dev_open_console},
    {"undo", "Step back", {F(6), CONTROL_KEY_BACKSPACE}, CONTROL_PAD_NONE, true, developing, dev_step_back},
    {"look", "Look about", {';', F(4)}, CONTROL_PAD_X, false, on_map, look},
    {"actions", "All actions", {CONTROL_KEY_TAB, F(2)}, CONTROL_PAD_Y, false, playing, guides_open_actions},
    {"history", "Earlier messages", {'M', F(3)}, CONTROL_PAD_NONE, false, in_game, guides_open_history},
    {"help", "Help", {'?', F(1)}, CONTROL_PAD_BACK, true, in_game, guides_open_help},
    {"menu", "Menu", {CONTROL_KEY_ESCAPE, F(10)}, CONTROL_PAD_START, true, in_game, play_open_menu},
    {"zoom_in", "Zoom in", {'+', '='}, CONTROL_PAD_NONE, false, on_map_in_window, zoom_in},
    {"zoom_out", "Zoom out", {'-'}, CONTROL_PAD_NONE, false, on_map_in_window, zoom_out},
    {"full_screen", "Full screen", {F(11)}, CONTROL_PAD_NONE, false, in_window, toggle_full_screen},
    {"screenshot", "Save a screenshot", {F(12)}, CONTROL_PAD_NONE, false, in_window, screenshot},
};

enum { COUNT = sizeof COMMANDS / sizeof *COMMANDS, KEYS = sizeof COMMANDS->keys / sizeof *COMMANDS->keys };

const Command *commands_at(int index) {
    return index < COUNT ? &COMMANDS[index] : NULL;
}

static ControlKey players_key(const Control *control, const Command *command) {
    return settings_key(&control->settings, COMMANDS_SCOPE, command->id);
}

static const Command *bound_to(const Control *control, ControlKey key) {
    for (int i = 0; i < COUNT; i++) {
        if (players_key(control, &COMMANDS[i]) == key) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

bool commands_bound_by_player(const Control *control, ControlKey key) {
    return bound_to(control, key) != NULL;
}

const Command *commands_for_key(Control *control, ControlKey key) {
    if (key == 0) {
        return NULL;
    }
    const Command *bound = bound_to(control, key);
    if (bound && bound->applies(control)) {
        return bound;
    }
    for (int i = 0; i < COUNT * KEYS; i++) {
        if (COMMANDS[i / KEYS].keys[i % KEYS] == key && COMMANDS[i / KEYS].applies(control)) {
            return &COMMANDS[i / KEYS];
        }
    }
    return NULL;
}

const Command *commands_for_button(Control *control, ControlButton button) {
    for (int i = 0; i < COUNT; i++) {
        if (COMMANDS[i].button == button && COMMANDS[i].applies(control)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

bool commands_listed(Control *control, const Command *command) {
    GameInfo info = control->game ? game_info(control->game) : (GameInfo){0};
    bool (*applies)(Control *) = command->applies;
    bool has_map = !control->game || game_view(control->game)->map;
    if (applies == in_window || applies == on_map_in_window) {
        return in_window(control) && (has_map || applies == in_window);
    }
    return applies == in_game || (applies == on_map && has_map) ||
           applies == (info.playback ? watching : playing) || (applies == developing && info.dev);
}

static bool game_has_key(Control *control, ControlKey key) {
    if (!control->game || input_is_asked_for(control)) {
        return false;
    }
    ControlKey keys[BINDINGS_MOST_KEYS];
    for (int action = 0; action < game_view(control->game)->action_count; action++) {
        for (int i = bindings_keys(control, action, keys) - 1; i >= 0; i--) {
            if (keys[i] == key) {
                return true;
            }
        }
    }
    return page_is_game(control) && entry_active(&control->entry) && entry_wants(key);
}

ControlKey commands_key(Control *control, const Command *command) {
    ControlKey own = players_key(control, command);
    if (own && !game_has_key(control, own)) {
        return own;
    }
    for (int i = 0; i < KEYS && command->keys[i]; i++) {
        if (!bound_to(control, command->keys[i]) && !game_has_key(control, command->keys[i])) {
            return command->keys[i];
        }
    }
    return 0;
}

ControlKeyName commands_label(Control *control, const Command *command) {
    static const ControlKeyName BUTTONS[] = {
        [CONTROL_PAD_UP] = {"↑"},       [CONTROL_PAD_DOWN] = {"↓"}, [CONTROL_PAD_RIGHT] = {"→"},
        [CONTROL_PAD_A] = {"A"},        [CONTROL_PAD_B] = {"B"},    [CONTROL_PAD_X] = {"X"},
        [CONTROL_PAD_Y] = {"Y"},        [CONTROL_PAD_RB] = {"RB"},  [CONTROL_PAD_BACK] = {"Back"},
        [CONTROL_PAD_START] = {"Start"}};
    return control->device == DEVICE_PAD ? BUTTONS[command->button]
                                         : bindings_label(commands_key(control, command));
}
