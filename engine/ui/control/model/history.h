/* The latest lines of something, such as the game's messages. Zeroed, it is empty. */
#ifndef CRESSET_UI_CONTROL_MODEL_HISTORY_H
#define CRESSET_UI_CONTROL_MODEL_HISTORY_H

#include "view/color.h"

enum { HISTORY_LINES = 500 };

typedef struct {
    char *text;
    Color color;
    int64_t turn;
} HistoryLine;

typedef struct {
    HistoryLine lines[HISTORY_LINES];
    int next, count;
} History;

/* Copies `text`. The oldest line makes way once the history is full. */
void history_add(History *history, const char *text, Color color, int64_t turn);

/* `back` is from 0, the latest, to one less than the count. */
const HistoryLine *history_line(const History *history, int back);

void history_clear(History *history);

#endif
