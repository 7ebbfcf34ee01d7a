/* The nearest that a terminal has to a colour. */
#ifndef CRESSET_UI_TERMINAL_COLORS_H
#define CRESSET_UI_TERMINAL_COLORS_H

#include "view/color.h"

/* The terminal's own text or background colour. */
enum { TERMINAL_OWN_COLOR = -1 };

/* An entry of xterm's 256, from 16 up, since users redefine the first 16. */
int terminal_color_of_256(Rgb color);

/* One of the six hues of ANSI, or TERMINAL_OWN_COLOR for a grey, which then suits a light terminal too. */
int terminal_color_of_8(Rgb color);

/* The number for a terminal that takes RGB. Such terminals keep the lowest numbers for ANSI's colours. */
int terminal_color_direct(Rgb color);

#endif
