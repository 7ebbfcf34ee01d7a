/* All that goes on in the window, without the window: SDL's events in, pixels out. Tests, benchmarks and the
 * screenshots of the manual drive this just as window.c does. */
#ifndef CRESSET_UI_WINDOW_STAGE_H
#define CRESSET_UI_WINDOW_STAGE_H

#include "ui/window/pad.h"
#include "ui/window/sheet.h"
#include "ui/window/typing.h"

typedef struct {
    Control *control;
    Extent extent;
    Size wanted; /* Columns and rows to aim for. */
    Typing typing;
    Pad pad;
    bool unfocused; /* Light stands still while the player is elsewhere. */

    Sheet text, tiles;
    Frame *frame, *map; /* What is on show, before motion; either may be NULL. */
    bool outdated;      /* They are to be made again though the game has not changed. */
    int settings_revision;

    int64_t step, step_shown_at;
    int64_t motion_due; /* When the next picture of something moving is due, or -1. */
} Stage;

/* Plays `game`, or with NULL shows the launcher. `wanted` is in cells, and may be zero. */
Stage *stage_open(Game *game, Size wanted);
void stage_close(Stage *stage);

/* Call before the first drawing, and whenever the size changes or the picture has been lost. */
void stage_resize(Stage *stage, Extent extent);

void stage_event(Stage *stage, const SDL_Event *event, int64_t now);

/* Does what is due, brings `picture` up to date and sets `changed` to the part that differs. False, with the
 * cause in SDL_GetError, if the font cannot be read. */
bool stage_draw(Stage *stage, const Picture *picture, int64_t now, Area *changed);

/* Milliseconds until the next drawing is due, or -1 if nothing will change without an event. */
int stage_patience(const Stage *stage, int64_t now);

/* What the pointer is over when it is at `pointer`, in points. */
Hit stage_hit(const Stage *stage, Point pointer);

#endif
