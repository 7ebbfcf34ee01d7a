#include "ui/control/steer/focus.h"

#include "ui/control/model/bindings.h"
#include "ui/control/model/entry.h"
#include "ui/control/model/stack.h"
#include "ui/control/show/compose.h"

static int target_of(const Frame *frame, int action) {
    for (int i = 0; i < frame->target_count; i++) {
        if (frame->targets[i].action == action) {
            return i;
        }
    }
    return -1;
}

static int first_focus(Control *control, const View *view) {
    int selected = view_selected_action(view);
    if (selected >= 0 || bindings_action(control, CONTROL_KEY_UP) >= 0) {
        return selected;
    }
    const Frame *frame = compose_front(control);
    int on_enter = bindings_action(control, CONTROL_KEY_ENTER);
    if (on_enter >= 0 && target_of(frame, on_enter) >= 0) {
        return on_enter;
    }
    for (int i = 0; i < frame->target_count; i++) {
        if (!view->actions[frame->targets[i].action].reason) {
            return frame->targets[i].action;
        }
    }
    return frame->target_count > 0 ? frame->targets[0].action : -1;
}

static void place(Control *control, int action) {
    Page *page = stack_top(control);
    page->focus = action;
    snprintf(page->focus_id, sizeof page->focus_id, "%s",
             action < 0 ? "" : stack_view(control, page)->actions[action].id);
    if (page->kind->follows_focus) {
        stack_build(control);
    }
    state_touch(control);
    entry_follow_focus(control);
}

void focus_settle(Control *control) {
    Page *page = stack_top(control);
    const View *view = stack_view(control, page);
    page->focus = -1;
    if (stack_shows_game(control) && game_info(control->game).playback) {
        return;
    }
    int kept = view_find_action(view, page->focus_id);
    bool pack_chooses = stack_shows_game(control) && (view_selected_action(view) >= 0 || view->map);
    if (kept < 0 || pack_chooses || (!page->focus_moved && stack_shows_game(control))) {
        page->focus_moved = false;
        kept = first_focus(control, view);
    }
    place(control, kept);
    /* The game's text is read from its start, but a list of our own opens at its marked row. */
    if (page->built && kept >= 0 && kept == view_selected_action(page->built)) {
        const Frame *frame = compose_front(control);
        page->number = frame->targets[target_of(frame, kept)].page;
        state_touch(control);
    }
}

void focus_set(Control *control, int action) {
    stack_top(control)->focus_moved = action >= 0;
    if (action != stack_top(control)->focus) {
        place(control, action);
    }
}

bool focus_turn(Control *control, int step) {
    const Frame *frame = compose_front(control);
    int number = frame->page + step;
    if (number < 0 || number >= frame->pages) {
        return false;
    }
    stack_top(control)->number = number;
    int now = target_of(frame, stack_top(control)->focus);
    for (int i = 0; now >= 0 && i < frame->target_count; i++) {
        if (!frame->targets[i].is_hint && frame->targets[i].page == number) {
            place(control, frame->targets[frame->targets[now].page == number ? now : i].action);
            break;
        }
    }
    state_touch(control);
    return true;
}

void focus_move(Control *control, int step) {
    const Frame *frame = compose_front(control);
    int count = frame->target_count;
    int now = target_of(frame, stack_top(control)->focus);
    bool in_sight = now >= 0 && !frame->targets[now].is_hint && frame->targets[now].page == frame->page;
    bool at_end = in_sight && (step < 0 ? now == 0 : now == count - 1 || frame->targets[now + 1].is_hint);
    bool rows_here = false;
    for (int i = 0; i < count; i++) {
        rows_here |= !frame->targets[i].is_hint && frame->targets[i].page == frame->page;
    }
    if (((at_end || !rows_here) && focus_turn(control, step)) || count == 0) {
        return;
    }
    FrameTarget next = frame->targets[now < 0 ? (step > 0 ? 0 : count - 1) : (now + step + count) % count];
    if (!next.is_hint) {
        stack_top(control)->number = next.page;
    }
    state_touch(control);
    focus_set(control, next.action);
}

bool focus_turn_to_unread(Control *control) {
    const Frame *frame = compose_front(control);
    const Page *page = stack_top(control);
    int now = target_of(frame, page->focus);
    bool unread = now < 0 ||
                  (frame->targets[now].is_hint ? !page->focus_moved : frame->targets[now].page > frame->page);
    return unread && focus_turn(control, 1);
}
