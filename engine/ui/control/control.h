/* What the window and the terminal share: keys, a pointer and a pad go in, and frames come out.
 *
 * All that a player can do around a game is here: the focus, paging, typing, the cell cursor, help, history,
 * options, the launcher, the console of --dev and the controls of a replay. A front end loops:
 *
 *     while (!control_finished(control)) {
 *         if (control_tick(control, now)) draw(control_frame(control, width, height));
 *         wait up to control_patience(control) for input, and pass it on;
 *     }
 *
 * Calls run only downwards, so a key press is read from top to bottom:
 *
 *     input.c, pointer.c   what a key, button or click means now; obey.c does the front end's own commands
 *     pages/               what each page shows and does; play.c is the one that calls game_act
 *     steer/               opening and closing pages, the focus, choosing, and giving a value
 *     show/                the frame: the page, dialogs, hints and notices
 *     model/               what is held: settings, bindings, the stack of pages, the field and the cursor
 *
 * The one way back up is a PageKind, through which steer/page.c hands a choice to the page that offered it.
 */
#ifndef CRESSET_UI_CONTROL_CONTROL_H
#define CRESSET_UI_CONTROL_CONTROL_H

#include "game/game.h"
#include "ui/control/model/keys.h"
#include "view/frame.h"

typedef struct Control Control;

typedef struct {
    bool window; /* Also offer the options and commands that only a window has. */
} ControlOptions;

/* Plays `game`, which stays the caller's; with NULL, begins at the launcher. Reads the user's settings. */
Control *control_open(Game *game, const ControlOptions *options);
void control_close(Control *control);

/* Whether the player has left. */
bool control_finished(const Control *control);

void control_press(Control *control, ControlPress press);
void control_button(Control *control, ControlButton button, bool repeat);

/* Adds pasted text to the field being typed in, if there is one. */
void control_paste(Control *control, const char *text);

/* The pointer is over `hit`, from frame_hit on the latest frame; its first button was pressed there. */
void control_hover(Control *control, Hit hit);
void control_click(Control *control, Hit hit);

/* The second button: leaves whatever is open, or else lists the actions. */
void control_other_click(Control *control);

/* One notch of the wheel: 1 towards the end of the text, -1 towards its start. */
void control_scroll(Control *control, int direction);

/* Does what is due by `now`, in milliseconds on any steady clock: a replay's next action, looking for edits
 * under --dev, tidying the save. Returns true if the latest frame is out of date, for whatever reason. */
bool control_tick(Control *control, int64_t now);

/* How many milliseconds after the latest tick the next is due, or -1 if only input can change anything. */
int control_patience(const Control *control);

/* What to show at this size. It lasts until the next call that takes the control without const. */
const Frame *control_frame(Control *control, int width, int height);

#endif
