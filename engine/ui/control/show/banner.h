/* The launcher's picture: a fire basket, the name, and the light that they throw. */
#ifndef CRESSET_UI_CONTROL_SHOW_BANNER_H
#define CRESSET_UI_CONTROL_SHOW_BANNER_H

#include "view/frame.h"

/* How many rows it takes at the top of a screen of this size: none if it would crowd the rest. */
int banner_rows(int width, int height);

/* Where its fire is, in dots. */
Point banner_fire(const Frame *frame);

/* Paints it over whatever dots those rows hold. */
void banner_paint(Frame *frame);

#endif
