/* Changing documents safely: one game at a time, and only together with its save.
 *
 * A write is first staged beside its file, and takes effect once the action is saved. So a document and a
 * save never disagree about whether an action happened: gold is in the bank or in the purse, never in both.
 *
 * An action holds documents/.lock from its first use of a document to its end. While it has writes staged,
 * that file names its save, from which the next holder learns whether a killed game's writes count. */
#ifndef CRESSET_GAME_STAGING_H
#define CRESSET_GAME_STAGING_H

#include "game/error.h"

#include <jansson.h>

enum { DOCUMENT_NAME_LIMIT = 240 /* bytes, escaped */ };

#define DOCUMENT_EXTENSION ".json"

/* Zeroed, it is ready for use. */
typedef struct Staging {
    const char *save_path; /* Of this game, or NULL. */
    json_t *writes;        /* A list of {pack, name, token, delete}, or NULL. A save's header holds it too. */
    int lock;
    bool is_locked;
    bool is_shut_out; /* Waiting for the lock was in vain, and will be until the action ends. */
} Staging;

/* The caller frees these. */
char *staging_folder(const char *pack, GameError *error);
char *staging_target(const char *pack, const char *name, GameError *error);

/* Waits for any other game to end its action. */
bool staging_lock(Staging *staging, GameError *error);

/* Under the lock, stages a document's new text, or with NULL its deletion. */
bool staging_add(Staging *staging, const char *pack, const char *name, const char *text, GameError *error);

/* These end the action: they put the staged writes in place, or forget them. */
bool staging_commit(Staging *staging, GameError *error);
void staging_discard(Staging *staging);

/* Finishes those of `writes`, from the header of this game's save, that a killed process did not get to. */
bool staging_recover(Staging *staging, const json_t *writes, GameError *error);

#endif
