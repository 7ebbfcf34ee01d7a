#include "ui/json/lines.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
enum { STOP_SIGNAL_COUNT = sizeof STOP_SIGNALS / sizeof *STOP_SIGNALS };

static volatile sig_atomic_t stopping;

static void stop(int number) {
    (void)number;
    stopping = 1;
}

void lines_end_on_signals(void) {
    struct sigaction action = {.sa_handler = stop};
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++) {
        sigaction(STOP_SIGNALS[i], &action, NULL);
    }
}

/* As poll. Signals are held back until it sleeps, so that none falls between the check and the sleep. */
static int wait_for_input(int wait_ms) {
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (int i = 0; i < STOP_SIGNAL_COUNT; i++) {
        sigaddset(&held, STOP_SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &usual);
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    struct timespec wait = {.tv_sec = wait_ms / 1000, .tv_nsec = wait_ms % 1000 * 1000000L};
    int ready = stopping ? -1 : ppoll(&input, 1, wait_ms == LINES_FOREVER ? NULL : &wait, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

static void fill(Lines *lines) {
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    if (lines->end == sizeof lines->buffer) {
        lines->overflowed = true;
        lines->end = 0;
    }
    ssize_t count = read(STDIN_FILENO, lines->buffer + lines->end, sizeof lines->buffer - lines->end);
    if (count > 0) {
        lines->end += (size_t)count;
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        lines->ended = true;
    }
}

static LinesResult take(Lines *lines, const char *newline, const char **line, size_t *length) {
    *line = lines->buffer + lines->start;
    *length = newline ? (size_t)(newline - *line) : lines->end - lines->start;
    lines->start += *length + (newline ? 1 : 0);
    if (*length > 0 && (*line)[*length - 1] == '\r') {
        --*length;
    }
    bool too_long = lines->overflowed || *length > (size_t)LINES_LIMIT_KIB * 1024;
    lines->overflowed = false;
    return too_long ? LINES_TOO_LONG : LINES_READ;
}

LinesResult lines_read(Lines *lines, int wait_ms, const char **line, size_t *length) {
    while (!stopping) {
        const char *newline = memchr(lines->buffer + lines->start, '\n', lines->end - lines->start);
        if (newline || (lines->ended && (lines->end > lines->start || lines->overflowed))) {
            return take(lines, newline, line, length);
        }
        if (lines->ended) {
            break;
        }
        int ready = wait_for_input(wait_ms);
        if (ready == 0) {
            return LINES_IDLE;
        }
        if (ready > 0) {
            fill(lines);
        }
    }
    return LINES_END;
}
