/* The stack of what the player is looking at. The game is one page, and the launcher, help and the options
 * are others: each is a View with actions, so all are worked in the same way by every device. */
#ifndef CRESSET_UI_CONTROL_PAGE_H
#define CRESSET_UI_CONTROL_PAGE_H

#include "ui/control/control.h"
#include "view/view.h"

typedef struct Page Page;

typedef struct {
    /* Fills an empty view; called again after every choice. NULL for the game, which has its own. */
    void (*build)(Control *control, const Page *page, View *view);
    /* Does the action `id`. "back" never comes here from a built page: it closes the page. May be NULL. */
    void (*choose)(Control *control, Page *page, const char *id, const GameValue *value);
    /* Sees a key before anything else does, and returns true to keep it. May be NULL. */
    bool (*press)(Control *control, Page *page, ControlKey key);
    int rows;           /* If not 0, a dialog is this high and at the top, out of the way of the game. */
    bool banner;        /* Headed by the launcher's picture. */
    bool follows_focus; /* Built again, with the same actions, whenever the focus moves. */
    bool dialog;        /* Drawn in a box over the page beneath. */
} PageKind;

enum { PAGE_ID_SIZE = 256 };

struct Page {
    const PageKind *kind;
    View *built;
    char *title, *text; /* What a kind of page needs to know of its subject; either may be NULL. */
    int item;
    int height; /* Of a dialog's box; 0 until it is worked out. */
    int number; /* The sheet on show, from 0. */
    int focus;  /* An action, or -1. */
    char focus_id[PAGE_ID_SIZE];
    bool focus_moved; /* The player put it there. */
};

/* Opens a page above the others, copying the strings. */
void page_open(Control *control, const PageKind *kind, const char *title, const char *text, int item);
void page_close(Control *control);

/* Closes dialogs until a page that is none is on top. */
void page_close_dialogs(Control *control);

/* Both build the top page again. Refreshing also ends any typing or aiming, and settles the focus. */
void page_build(Control *control);
void page_refresh(Control *control);

/* These two need a page to be open. */
Page *page_top(Control *control);
const View *page_view(Control *control, const Page *page);

/* Whether the game is the top page. */
bool page_is_game(const Control *control);

/* Chooses an action of the top page: gives its reason if it is disabled, and first asks for its value if it
 * takes one and `value` is NULL. */
void page_choose(Control *control, int action, const GameValue *value);

/* For building: adds an action and its row to the last block, which is a menu. */
ViewRow *page_add_choice(View *view, const char *id, const char *label, const char *key);

/* The same, with the id "NAME:ITEM". page_item reads ITEM back, and gives -1 for an id of another name. */
ViewRow *page_add_item(View *view, const char *name, size_t item, const char *label);
int page_item(const char *id, const char *name);

/* Adds the action "back", on Escape. */
void page_add_back(View *view, const char *label);

/* Opens a dialog that only says something. */
void page_tell(Control *control, const char *title, const char *text);

#endif
