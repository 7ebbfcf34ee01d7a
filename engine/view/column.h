/* A run of blocks in one column, fitted to a height, for layout's own use. */
#ifndef CRESSET_VIEW_COLUMN_H
#define CRESSET_VIEW_COLUMN_H

#include "view/pen.h"

typedef struct {
    const ViewBlock *block;
    int height; /* of art, a canvas, the log or the map; the others take what they need */
} ColumnItem;

typedef struct {
    ColumnItem *items;
    int count;
    int width;
    bool tight; /* space only between paragraphs */
    unsigned misfits;
} Column;

/* An empty column with room for all the view's blocks, and one more. */
Column column_new(const Pen *base, int width);

/* Adds a block at the height that it would like; the map at the least that is of use. */
void column_add(Column *column, const Pen *base, const ViewBlock *block);

int column_height(const Column *column, const Pen *base);

/* Gives up what can be spared until the column fits `height`: old messages, spacing, then art. If it fits,
 * the map takes the rest. If not, it is left roomy again, for paging. */
bool column_fit(Column *column, const Pen *base, int height);

void column_draw(const Column *column, Pen *pen);

#endif
