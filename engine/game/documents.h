/* Packs' documents on disk: one readable JSON file each, under documents/PACK/ in the user's folder. */
#ifndef CRESSET_GAME_DOCUMENTS_H
#define CRESSET_GAME_DOCUMENTS_H

#include "game/staging.h"
#include "script/services.h"

enum { DOCUMENT_LIMIT_MIB = 16, DOCUMENT_COUNT_LIMIT = 20000 };

/* Zeroed, it is ready for use. Each action is ended through `staging`. */
typedef struct Documents {
    Staging staging;
    char *last_text; /* Of the document last read or written, which need not be parsed again. */
    json_t *last_value;
    GameError error;
} Documents;

ScriptDocuments documents_service(Documents *documents);
void documents_close(Documents *documents);

#endif
