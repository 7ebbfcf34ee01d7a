#include "ui/control/keyboard.h"

#include "ui/control/state.h"

#include <string.h>

/* Ten keys to a row, and under them five of double width. */
enum { COLUMNS = 10, LETTER_KEYS = 50, ROWS = 6 };
typedef enum { SHIFT, SPACE, DELETE, CANCEL, DONE } WideKey;

static const char PLAIN[] = "1234567890abcdefghijklmnopqrstuvwxyz+-*/.,'\"!?:;%=";
static const char SHIFTED[] = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ_~#@()[]{}<>&$";
static const char *const WIDE_LABELS[] = {"Shift", "Space", "Erase", "Cancel", "Done"};

static char letter_of(const Entry *entry, int key) {
    return (entry->shifted ? SHIFTED : PLAIN)[key];
}

static void draw_key(Frame *frame, int x, int y, int width, const char *label, int key, bool marked) {
    const Rgb *colors = frame->palette.colors;
    int length = (int)strlen(label);
    int start = (width - length) / 2;
    for (int i = 0; i < width; i++) {
        Cell *cell = frame_cell(frame, x + i, y);
        if (cell) {
            *cell = (Cell){.glyph = i >= start && i < start + length ? (uint32_t)label[i - start] : ' ',
                           .fg = colors[marked              ? COLOR_BACKGROUND
                                        : key < LETTER_KEYS ? COLOR_TEXT
                                                            : COLOR_ACCENT],
                           .bg = colors[marked ? COLOR_ACCENT : COLOR_PANEL],
                           .flags = marked ? CELL_FOCUS | CELL_BOLD : 0,
                           .hit = {.kind = HIT_EXTRA, .index = KEYBOARD_FIRST_HIT + key}};
        }
    }
}

void keyboard_draw(const Control *control, Frame *frame) {
    const Entry *entry = &control->entry;
    int width = frame->width >= 5 * COLUMNS ? 5 : 3;
    int left = (frame->width - width * COLUMNS) / 2;
    int top = frame->height - ROWS;
    for (int key = 0; key < LETTER_KEYS; key++) {
        char label[] = {letter_of(entry, key), '\0'};
        draw_key(frame, left + key % COLUMNS * width, top + key / COLUMNS, width, label, key,
                 key == entry->key);
    }
    for (WideKey wide = SHIFT; wide <= DONE; wide++) {
        int key = LETTER_KEYS + 2 * (int)wide;
        draw_key(frame, left + key % COLUMNS * width, top + ROWS - 1, 2 * width, WIDE_LABELS[wide], key,
                 key / 2 == entry->key / 2);
    }
}

static void press_wide(Control *control, WideKey wide) {
    if (wide == SHIFT) {
        control->entry.shifted = !control->entry.shifted;
    } else if (wide == CANCEL) {
        page_refresh(control);
    } else {
        entry_press(control, wide == SPACE    ? ' '
                             : wide == DELETE ? CONTROL_KEY_BACKSPACE
                                              : CONTROL_KEY_ENTER);
    }
}

void keyboard_press(Control *control) {
    int key = control->entry.key;
    if (key < LETTER_KEYS) {
        entry_press(control, (ControlKey)letter_of(&control->entry, key));
    } else {
        press_wide(control, (WideKey)((key - LETTER_KEYS) / 2));
    }
}

static void move(Entry *entry, int dx, int dy) {
    int row = (entry->key / COLUMNS + dy + ROWS) % ROWS;
    int column = (entry->key % COLUMNS + (entry->key < LETTER_KEYS ? dx : 2 * dx) + COLUMNS) % COLUMNS;
    entry->key = row * COLUMNS + column;
}

bool keyboard_button(Control *control, ControlButton button) {
    int dx = 0;
    int dy = 0;
    if (button < CONTROL_PAD_A && control_key_direction(CONTROL_KEY_KP0 + button, &dx, &dy)) {
        move(&control->entry, dx, dy);
        return true;
    }
    switch (button) {
    case CONTROL_PAD_A:
        keyboard_press(control);
        return true;
    case CONTROL_PAD_X:
        press_wide(control, DELETE);
        return true;
    case CONTROL_PAD_Y:
        press_wide(control, SPACE);
        return true;
    case CONTROL_PAD_LB:
    case CONTROL_PAD_RB:
        press_wide(control, SHIFT);
        return true;
    case CONTROL_PAD_START:
        press_wide(control, DONE);
        return true;
    default:
        return false;
    }
}
