#include "ui/control/page.h"

#include "pack/paths.h"
#include "ui/control/cursor.h"
#include "ui/control/focus.h"
#include "ui/control/scene.h"
#include "ui/control/state.h"

#include <stdlib.h>
#include <string.h>

static char *copy_of(const char *text) {
    return text ? pack_allocated(strdup(text)) : NULL;
}

static void drop_top(Control *control) {
    Page *page = &control->pages[--control->depth];
    view_free(page->built);
    free(page->title);
    free(page->text);
}

void page_open(Control *control, const PageKind *kind, const char *title, const char *text, int item) {
    Page page = {.kind = kind, .title = copy_of(title), .text = copy_of(text), .item = item, .focus = -1};
    if (control->depth == MOST_PAGES) {
        drop_top(control);
    }
    control->pages[control->depth++] = page;
    page_refresh(control);
}

void page_close(Control *control) {
    drop_top(control);
    page_refresh(control);
}

void page_close_dialogs(Control *control) {
    while (page_top(control)->kind->dialog) {
        page_close(control);
    }
}

void page_build(Control *control) {
    Page *page = page_top(control);
    if (page->kind->build) {
        View *view = view_new();
        if (control->game) {
            view->palette = game_view(control->game)->palette;
        }
        view->title = view_string(view, page->title);
        page->kind->build(control, page, view);
        view_free(page->built);
        page->built = view;
        page->height = 0;
    }
}

void page_refresh(Control *control) {
    entry_end(&control->entry);
    cursor_end(control);
    control_touch(control);
    if (control->depth > 0) {
        page_build(control);
        focus_settle(control);
    }
}

Page *page_top(Control *control) {
    return &control->pages[control->depth - 1];
}

const View *page_view(Control *control, const Page *page) {
    return page->built ? page->built : game_view(control->game);
}

bool page_is_game(const Control *control) {
    return control->depth > 0 && !control->pages[control->depth - 1].kind->build;
}

void page_choose(Control *control, int action, const GameValue *value) {
    Page *page = page_top(control);
    const View *view = page_view(control, page);
    if (action < 0 || action >= view->action_count ||
        (page_is_game(control) && game_info(control->game).playback)) {
        return;
    }
    const ViewAction *chosen = &view->actions[action];
    if (chosen->reason) {
        control_notify(control, COLOR_WARN, "%s", chosen->reason);
    } else if (!value && chosen->takes == TAKES_CELL) {
        cursor_begin(control, action);
    } else if (!value && chosen->takes != TAKES_NOTHING) {
        entry_begin(control, action);
    } else if (page->built && (strcmp(chosen->id, "back") == 0 || !page->kind->choose)) {
        page_close(control);
    } else {
        /* Choosing may free the view that the id lies in. */
        char *id = copy_of(chosen->id);
        page->kind->choose(control, page, id, value);
        free(id);
    }
}

ViewRow *page_add_choice(View *view, const char *id, const char *label, const char *key) {
    int action = view_add_action(view, id, label, key);
    return view_add_row(view, &view->blocks[view->block_count - 1], action, NULL);
}

ViewRow *page_add_item(View *view, const char *name, size_t item, const char *label) {
    return page_add_choice(view, view_format(view, "%s:%zu", name, item), label, NULL);
}

int page_item(const char *id, const char *name) {
    size_t length = strlen(name);
    return strncmp(id, name, length) == 0 && id[length] == ':' ? (int)strtol(id + length + 1, NULL, 10) : -1;
}

void page_add_back(View *view, const char *label) {
    view_add_action(view, "back", label, "escape");
}

static void build_message(Control *control, const Page *page, View *view) {
    (void)control;
    view_add_block(view, BLOCK_TEXT, page->text);
    page_add_back(view, "Close");
}

void page_tell(Control *control, const char *title, const char *text) {
    static const PageKind MESSAGE = {.build = build_message, .dialog = true};
    page_open(control, &MESSAGE, title, text, 0);
}
