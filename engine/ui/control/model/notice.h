/* The line in which the front end speaks to the player. */
#ifndef CRESSET_UI_CONTROL_MODEL_NOTICE_H
#define CRESSET_UI_CONTROL_MODEL_NOTICE_H

#include "view/color.h"

typedef struct Control Control;

/* Shows a line until the next key or click. */
void control_notify(Control *control, Color color, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Writes the settings, and tells the player if that fails. */
void notice_keep_settings(Control *control);

#endif
