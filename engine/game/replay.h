/* The replay format, which docs/saves.md describes: a first line, then lines of `keyword {JSON}`. */
#ifndef CRESSET_GAME_REPLAY_H
#define CRESSET_GAME_REPLAY_H

#include "game/error.h"

#include <jansson.h>

#define REPLAY_MAGIC "cresset-replay"

enum { REPLAY_FORMAT = 1, REPLAY_LIMIT_MIB = 256 };

typedef enum ReplayKind {
    REPLAY_PACK,
    REPLAY_BEGIN,  /* A run starts from its seed. */
    REPLAY_RESUME, /* A run goes on from a recorded state. */
    REPLAY_ACT,
} ReplayKind;

/* A reader over text that the caller keeps. Entries are decoded one at a time, so long replays cost little.
 */
typedef struct Replay {
    const char *name;
    const char *next, *end;
    int line;           /* Of the entry read last. */
    json_t *packs;      /* As game/packs.h lists them. */
    size_t entry_count; /* Those after the packs; the first is a begin or a resume. */
} Replay;

/* Checks all of `text`, which may be any bytes, and stops before its first entry. Messages call it `name`.
 * Call replay_free whatever the result. */
bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, GameError *error);
void replay_free(Replay *replay);

/* A new reference to the next entry, or NULL after the last. */
json_t *replay_next(Replay *replay, ReplayKind *kind);

/* One entry as a line; or, given `packs`, as the start of a replay. The caller frees it. */
char *replay_format(const json_t *packs, ReplayKind kind, const json_t *entry);

#endif
