/* What fills a wide window around a page of text: a frame, and a stone wall by firelight. */
#ifndef CRESSET_UI_CONTROL_SHOW_BACKDROP_H
#define CRESSET_UI_CONTROL_SHOW_BACKDROP_H

#include "view/frame.h"

/* Paints all but the frame's body, status and hints; nothing if there is no room. The wall is lit by `fire`,
 * a place in dots, or with NULL by a torch on either side. */
void backdrop_paint(Frame *frame, const Point *fire);

#endif
