/* What went wrong, in words for a player and in a code for programs. */
#ifndef CRESSET_GAME_ERROR_H
#define CRESSET_GAME_ERROR_H

#include <stdbool.h>

typedef struct GameError {
    const char *code;   /* Static. One of docs/protocol.md, or on opening: pack, pack-changed, unknown-start,
                           draws, replay, save-damaged, save-newer or save-in-use. */
    char message[4096]; /* Valid UTF-8 without control codes, but for newlines between lines. */
} GameError;

/* Fills in `error` and returns false, so that a caller can `return game_fail(...)`. */
__attribute__((format(printf, 3, 4))) bool game_fail(GameError *error, const char *code, const char *format,
                                                     ...);

/* Replaces with '?' whatever in `text` is not UTF-8 or is a control code other than newline;
 * a tab becomes a space. */
void game_clean_text(char *text);

#endif
