/* Reading request lines from stdin, in bounded memory. */
#ifndef CRESSET_UI_JSON_LINES_H
#define CRESSET_UI_JSON_LINES_H

#include <stdbool.h>
#include <stddef.h>

enum { LINES_LIMIT_KIB = 64, LINES_FOREVER = -1 };

/* Zeroed, it is ready for use. */
typedef struct Lines {
    char buffer[LINES_LIMIT_KIB * 1024 + sizeof "\r\n"];
    size_t start, end;
    bool overflowed; /* The start of the line in `buffer` has been dropped. */
    bool ended;
} Lines;

typedef enum LinesResult { LINES_READ, LINES_TOO_LONG, LINES_IDLE, LINES_END } LinesResult;

/* Makes SIGINT, SIGTERM and SIGHUP end the input, so that the game is closed in order. */
void lines_end_on_signals(void);

/* Waits up to `wait_ms` for input. A line comes without its ending, and lasts until the next call. */
LinesResult lines_read(Lines *lines, int wait_ms, const char **line, size_t *length);

#endif
