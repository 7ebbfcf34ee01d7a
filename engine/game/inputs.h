/* What a game reads from documents, as the `inputs` of a replay's lines: writing them, and playing them back.
 *
 * A replay knows each document as it last read or wrote it. So a long one is spelt out only when someone else
 * has changed it, and is otherwise {"same": true}. */
#ifndef CRESSET_GAME_INPUTS_H
#define CRESSET_GAME_INPUTS_H

#include "script/services.h"

/* Zeroed but for `source`, it is ready for use. */
typedef struct InputLog {
    ScriptDocuments source;
    json_t *uses; /* The reads and writes of the step under way, or NULL. */
} InputLog;

/* Documents that pass through to the log's source. */
ScriptDocuments inputs_recording(InputLog *log);

/* A new list of the step's inputs. `known` has the digests of the long documents that the replay knows, and
 * is brought up to date. */
json_t *inputs_list(const InputLog *log, json_t *known);

/* Ends the step. */
void inputs_forget(InputLog *log);

typedef struct InputFeed {
    json_t *known;        /* An object of the owner's, at first empty. */
    const json_t *inputs; /* Of the line being played. */
    size_t used;
    bool missed; /* Something was read that the line does not hold. */
} InputFeed;

/* Documents that come from the feed's inputs, and are written nowhere. */
ScriptDocuments inputs_playing(InputFeed *feed);

#endif
