/* Views built by hand, and ways to search the frames made of them. */
#ifndef CRESSET_TESTS_VIEW_SCENES_H
#define CRESSET_TESTS_VIEW_SCENES_H

#include "view/layout.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Art, three foes with bars, the hero's stats at the side, a log, and one hinted action. */
View *battle_view(void);

/* A walled room of this size, all in view, with the hero at (x, y), a rat beside them, and keys to move. */
View *map_view(int width, int height, int x, int y);

Frame *lay_out(const View *view, int width, int height, int page);

/* The first cell of `text` in the frame, or NULL. Only for text of one-column characters. */
const Cell *find_text(const Frame *frame, const char *text);

int column_of(const Frame *frame, const Cell *cell);
int row_of(const Frame *frame, const Cell *cell);

/* Fails, printing the frame, unless it shows `text`. */
const Cell *expect_text(const Frame *frame, const char *text);

#endif
