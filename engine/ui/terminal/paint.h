/* Putting a frame on the terminal. */
#ifndef CRESSET_UI_TERMINAL_PAINT_H
#define CRESSET_UI_TERMINAL_PAINT_H

#include "view/frame.h"

/* Starts colour unless NO_COLOR is set, and gives how many colours to paint with: 0 for none. */
int terminal_paint_start(void);

void terminal_paint(const Frame *frame, int colors);

#endif
