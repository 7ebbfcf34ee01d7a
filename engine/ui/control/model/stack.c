#include "ui/control/model/stack.h"

Page *stack_top(Control *control) {
    return &control->pages[control->depth - 1];
}

const View *stack_view(Control *control, const Page *page) {
    return page->built ? page->built : game_view(control->game);
}

void stack_build(Control *control) {
    Page *page = stack_top(control);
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

bool stack_shows_game(const Control *control) {
    return control->depth > 0 && !control->pages[control->depth - 1].kind->build;
}
