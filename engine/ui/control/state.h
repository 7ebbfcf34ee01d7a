/* What a Control holds. Only the files of this folder include this. */
#ifndef CRESSET_UI_CONTROL_STATE_H
#define CRESSET_UI_CONTROL_STATE_H

#include "game/catalog.h"
#include "ui/control/control.h"
#include "ui/control/entry.h"
#include "ui/control/history.h"
#include "ui/control/page.h"
#include "ui/control/settings.h"
#include "view/layout.h"

typedef enum { DEVICE_KEYS, DEVICE_POINTER, DEVICE_PAD } Device;

enum { MOST_PAGES = 12, MOST_EXTRAS = 12, MOST_ROUTE = 512 };

typedef struct {
    bool active;   /* The keys move it. */
    bool hovering; /* The pointer does. */
    int action;    /* What it aims, or -1 when it only looks about. */
    LayoutCell cell;
    LayoutCell route[MOST_ROUTE];
    int route_length;
} Cursor;

typedef struct {
    bool paused;
    int speed; /* An index into the speeds of replay.c. */
    int64_t last_advance;
    bool stopped; /* It has ended, or differs from the record. */
} Replay;

/* The launcher's lists, and what has been picked for the next run. */
typedef struct {
    Catalog catalog;
    size_t campaign; /* An index into the catalog's packs. */
    bool *with;      /* For each of those packs. */
    bool has_seed;
    uint64_t seed;
} Launch;

struct Control {
    ControlOptions options;
    Settings settings;
    Game *game; /* NULL in the launcher. */
    bool owns_game;
    Launch launch;

    Page pages[MOST_PAGES]; /* A stack; the player has left once it is empty. */
    int depth;
    Entry entry;
    Cursor cursor;
    Replay replay;
    History messages;
    History console;                /* What was typed there, and what it answered. */
    History console_lines;          /* Only what was typed. */
    int recalled;                   /* How many of those lines back the arrows have gone. */
    char last_listed[PAGE_ID_SIZE]; /* The action last chosen from the list of them all. */

    Device device; /* What the player last used, which decides the hints. */
    bool wary;     /* Something happened, so a held key does no more. */
    bool wants_screenshot;
    char notice[sizeof(GameError)];
    Color notice_color;

    int64_t steps;     /* How many times the game has moved on. */
    int64_t map_steps; /* How many of those were on a map. */
    int64_t tidy_at;   /* When game_idle is due: 0 for never, -1 until the next tick sets it. */
    int64_t poll_at;
    int64_t now;

    int width, height;
    /* Something has changed since each frame was made, and since the front end last asked for one. */
    bool front_stale;
    bool stale;
    bool unseen;
    Frame *frame;            /* The whole screen. */
    Frame *front;            /* The top page alone, for its targets and page count. */
    int extras[MOST_EXTRAS]; /* The command behind each HIT_EXTRA. */
    int extra_count;
};

/* Marks the frames as out of date. */
void control_touch(Control *control);

/* Notes the device in use, and clears the notice, which has been read by the time of the next deliberate
 * input. False once the player has left. */
bool input_begin(Control *control, Device device, bool repeat);

/* Whether the player is in the midst of giving a value or looking about, which they can cancel. */
bool input_is_asked_for(Control *control);

/* Writes the settings, and tells the player if that fails. */
void control_keep_settings(Control *control);

#endif
