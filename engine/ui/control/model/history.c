#include "ui/control/model/history.h"

#include "view/text.h"

#include <stdlib.h>

void history_add(History *history, const char *text, Color color, int64_t turn) {
    HistoryLine *line = &history->lines[history->next];
    free(line->text);
    *line = (HistoryLine){text_clean(text), color, turn};
    history->next = (history->next + 1) % HISTORY_LINES;
    history->count += history->count < HISTORY_LINES;
}

const HistoryLine *history_line(const History *history, int back) {
    return &history->lines[(history->next - 1 - back + HISTORY_LINES) % HISTORY_LINES];
}

void history_clear(History *history) {
    for (int i = 0; i < history->count; i++) {
        free(history->lines[i].text);
        history->lines[i].text = NULL;
    }
    history->next = history->count = 0;
}
