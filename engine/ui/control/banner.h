/* The launcher's picture: a fire basket, the name, and the light that they throw. */
#ifndef CRESSET_UI_CONTROL_BANNER_H
#define CRESSET_UI_CONTROL_BANNER_H

#include "view/frame.h"
#include "view/view.h"

/* Keeps room for it among the view's blocks. */
void banner_reserve(View *view);

/* Paints it into whatever room layout has left it. */
void banner_paint(Frame *frame);

#endif
