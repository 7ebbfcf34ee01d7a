/* What the save_*.c files share. */
#ifndef CRESSET_GAME_SAVE_INTERNAL_H
#define CRESSET_GAME_SAVE_INTERNAL_H

#include "game/save.h"

#include <sqlite3.h>

typedef enum SaveQuery {
    SAVE_BEGIN,
    SAVE_COMMIT,
    SAVE_PUT_RUN,
    SAVE_PUT_IDS,
    SAVE_ADD_LOG,
    SAVE_CLEAR_LOG,
    SAVE_GET_CHUNK,
    SAVE_PUT_CHUNK,
    SAVE_DROP_CHUNK,
    SAVE_LIST_CHUNKS,
    SAVE_CLEAR_CHUNKS,
    SAVE_QUERY_COUNT
} SaveQuery;

/* Bytes that are replaced often, in memory that is seldom reallocated. */
typedef struct SaveBytes {
    void *data;
    size_t size, room;
} SaveBytes;

struct Save {
    sqlite3 *db;
    sqlite3_stmt *queries[SAVE_QUERY_COUNT];
    char *path;
    char *draft_path; /* Where a new save is until its first commit. */
    json_t *header;
    char *ids;
    SaveBytes state, chunk;
    uint64_t shelf_digest, committed_shelf_digest;
    bool adopted;
    bool wal_in_use;
    bool failed;       /* A query failed since the last commit or rollback, so none may be committed. */
    GameError failure; /* The first such. */
};

void save_bytes_set(SaveBytes *bytes, const void *data, size_t size);

/* Between them these cover everything that resuming reads. */
uint64_t save_digest(const char *header, const void *state, size_t size, uint64_t shelf_digest);
uint64_t save_ids_digest(const char *ids /* or NULL */);

/* Opens `path` as the save's database, with the settings that every save needs. Returns SQLite's result. */
int save_connect(Save *save, const char *path, bool read_only);
void save_disconnect(Save *save);

/* The prepared query, ready to bind; NULL if that fails, which save_run then reports. */
sqlite3_stmt *save_query(Save *save, SaveQuery query);

/* Steps `query`, and says whether that gave a row. A failure sets `failed`. */
bool save_row(Save *save, sqlite3_stmt *query);

/* Runs a query that changes the file, inside the open transaction or a new one. */
bool save_run(Save *save, sqlite3_stmt *query);

/* SQLite's latest error, in the system's words where it has them. */
const char *save_cause(const Save *save);

#endif
