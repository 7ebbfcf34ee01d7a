#include "ui/control/model/state.h"

void state_touch(Control *control) {
    control->front_stale = control->stale = control->unseen = true;
}

bool state_begin_input(Control *control, Device device, bool repeat) {
    control->device = device;
    if (!repeat) {
        control->notice[0] = '\0';
        control->wary = false;
    }
    if (device != DEVICE_POINTER && control->cursor.hovering) {
        control->cursor.hovering = false;
        control->cursor.route_length *= control->cursor.active;
    }
    state_touch(control);
    return control->depth > 0;
}

bool state_is_asking(Control *control) {
    return control->cursor.active || (control->entry.active && !control->entry.standing);
}
