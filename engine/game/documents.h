/* Packs' documents on disk: one readable JSON file each, under documents/PACK/ in the user's folder.
 *
 * A write is first staged beside its file, and takes effect once the action is saved. So a document and a
 * save never disagree about whether an action happened: gold is in the bank or in the purse, never in both.
 */
#ifndef CRESSET_GAME_DOCUMENTS_H
#define CRESSET_GAME_DOCUMENTS_H

#include "game/error.h"
#include "script/services.h"

enum {
    DOCUMENT_LIMIT_MIB = 16,
    DOCUMENT_COUNT_LIMIT = 20000,
    DOCUMENT_NAME_LIMIT = 240 /* bytes, escaped */
};

/* Zeroed, it is ready for use. */
typedef struct Documents {
    json_t *staged; /* A list of {pack, name, token, delete}, or NULL. A save's header holds it too. */
    GameError error;
} Documents;

ScriptDocuments documents_service(Documents *documents);

/* Puts the staged writes in place, or forgets them. */
bool documents_commit(Documents *documents, GameError *error);
void documents_discard(Documents *documents);

/* Finishes those of a save's staged writes that a killed process did not get to. */
void documents_recover(const json_t *staged);

#endif
