/* Creating a save and writing to it. */
#include "game/files.h"
#include "game/save_internal.h"
#include "pack/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DRAFT_PREFIX ".cresset-"

/* With its write-ahead log. */
static const char DRAFT_PATTERN[] = DRAFT_PREFIX "[1-9]*.draft*";

static const char SCHEMA[] =
    "PRAGMA journal_mode = MEMORY; BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d;"
    "CREATE TABLE run (id INTEGER PRIMARY KEY, header TEXT, shelf_digest INTEGER, digest INTEGER, state "
    "BLOB);"
    "INSERT INTO run (id) VALUES (1);"
    "CREATE TABLE shelf (key TEXT PRIMARY KEY, chunk BLOB);"
    "CREATE TABLE log (id INTEGER PRIMARY KEY, lines TEXT);"
    "CREATE TABLE defined (ids TEXT, digest INTEGER);"
    "INSERT INTO defined DEFAULT VALUES;"
    "COMMIT; PRAGMA journal_mode = WAL";

static bool cannot_create(const Save *save, const char *cause, GameError *error) {
    return game_fail(error, "save", "%s: cannot be saved: %s", save->path, cause);
}

/* A draft's name begins with the id of the process that makes it. */
static void remove_abandoned_drafts(const char *folder) {
    PackPaths names = files_list(folder, true);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (fnmatch(DRAFT_PATTERN, name, 0) != 0) {
            continue;
        }
        pid_t maker = (pid_t)strtol(name + strlen(DRAFT_PREFIX), NULL, 10);
        if (kill(maker, 0) != 0 && errno == ESRCH) {
            char *path = pack_join(folder, name);
            (void)unlink(path);
            free(path);
        }
    }
    pack_paths_free(&names);
}

static bool make_draft(Save *save, GameError *error) {
    if (!files_make_parent(save->path)) {
        return cannot_create(save, strerror(errno), error);
    }
    char *folder = pack_parent(save->path);
    remove_abandoned_drafts(folder);
    save->draft_path =
        files_format("%s/%s%d-%016" PRIx64 ".draft", folder, DRAFT_PREFIX, getpid(), files_unique());
    free(folder);
    int file = open(save->draft_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return cannot_create(save, strerror(errno), error);
    }
    (void)close(file);
    char *schema = files_format(SCHEMA, SAVE_APPLICATION_ID, SAVE_FORMAT);
    bool made = save_connect(save, save->draft_path, false) == SQLITE_OK &&
                sqlite3_exec(save->db, schema, NULL, NULL, NULL) == SQLITE_OK;
    free(schema);
    return made || cannot_create(save, save_cause(save), error);
}

Save *save_create(const char *path, GameError *error) {
    Save *save = pack_allocated(calloc(1, sizeof *save));
    save->path = files_format("%s", path);
    save->adopted = true;
    if (!make_draft(save, error)) {
        save_close(save);
        return NULL;
    }
    return save;
}

void save_remove_wal(const char *path) {
    char *wal = files_format("%s-wal", path);
    (void)unlink(wal);
    free(wal);
}

/* Gives the finished draft its real name, so that a kill never leaves half a save there. */
static bool publish(Save *save, GameError *error) {
    if (sqlite3_wal_checkpoint_v2(save->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) != SQLITE_OK) {
        return cannot_create(save, save_cause(save), error);
    }
    save_disconnect(save);
    if (access(save->path, F_OK) != 0) {
        /* Left by a save that was deleted after a crash, it would be taken for this one's. */
        save_remove_wal(save->path);
    }
    if (renameat2(AT_FDCWD, save->draft_path, AT_FDCWD, save->path, RENAME_NOREPLACE) != 0 &&
        (errno != EINVAL || link(save->draft_path, save->path) != 0)) { /* NFS has only the second. */
        return cannot_create(save, errno == EEXIST ? "another process has just made it" : strerror(errno),
                             error);
    }
    (void)unlink(save->draft_path);
    free(save->draft_path);
    save->draft_path = NULL;
    save->wal_in_use = false;
    return save_connect(save, save->path, false) == SQLITE_OK || cannot_create(save, save_cause(save), error);
}

void save_close(Save *save) {
    if (!save) {
        return;
    }
    save_disconnect(save);
    if (save->draft_path) {
        (void)unlink(save->draft_path);
        save_remove_wal(save->draft_path);
    }
    json_decref(save->header);
    free(save->ids);
    free(save->state.data);
    free(save->chunk.data);
    free(save->draft_path);
    free(save->path);
    free(save);
}

void save_adopt(Save *save) {
    save->adopted = true;
    sqlite3_db_config(save->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
}

const char *save_path(const Save *save) {
    return save->path;
}

json_t *save_header(const Save *save) {
    return save->header;
}

const char *save_ids(const Save *save) {
    return save->ids;
}

const void *save_state(const Save *save, size_t *size) {
    *size = save->state.size;
    return save->state.data;
}

static void put_run(Save *save, const SaveEntry *entry) {
    char *header = pack_allocated(json_dumps(entry->header, JSON_COMPACT));
    uint64_t digest = save_digest(header, entry->state, entry->state_size, save->shelf_digest);
    sqlite3_stmt *query = save_query(save, SAVE_PUT_RUN);
    sqlite3_bind_text(query, 1, header, -1, free);
    sqlite3_bind_int64(query, 2, (sqlite3_int64)save->shelf_digest);
    sqlite3_bind_int64(query, 3, (sqlite3_int64)digest);
    sqlite3_bind_blob64(query, 4, entry->state, entry->state_size, SQLITE_STATIC);
    save_run(save, query);
}

static void put_ids(Save *save, const char *ids) {
    sqlite3_stmt *query = save_query(save, SAVE_PUT_IDS);
    sqlite3_bind_text(query, 1, ids, -1, SQLITE_STATIC);
    sqlite3_bind_int64(query, 2, (sqlite3_int64)save_ids_digest(ids));
    save_run(save, query);
}

static void add_log(Save *save, const SaveEntry *entry) {
    if (entry->restart_log) {
        put_ids(save, entry->ids);
        save_run(save, save_query(save, SAVE_CLEAR_LOG));
    }
    sqlite3_stmt *query = save_query(save, SAVE_ADD_LOG);
    sqlite3_bind_text(query, 1, entry->log, -1, SQLITE_STATIC);
    save_run(save, query);
}

bool save_commit(Save *save, const SaveEntry *entry, GameError *error) {
    put_run(save, entry);
    add_log(save, entry);
    if (!save_run(save, save_query(save, SAVE_COMMIT))) {
        *error = save->failure;
        save_rollback(save);
        /* On a full disk this lets the next try reuse the room that the write-ahead log has. */
        if (save->adopted) {
            sqlite3_wal_checkpoint_v2(save->db, NULL, SQLITE_CHECKPOINT_RESTART, NULL, NULL);
        }
        return false;
    }
    save->committed_shelf_digest = save->shelf_digest;
    save->wal_in_use = true;
    save_bytes_set(&save->state, entry->state, entry->state_size);
    return !save->draft_path || publish(save, error);
}

void save_checkpoint(Save *save) {
    if (save->adopted && save->wal_in_use) {
        save->wal_in_use =
            sqlite3_wal_checkpoint_v2(save->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) != SQLITE_OK;
    }
}

bool save_write_log(Save *save, FILE *file, GameError *error) {
    sqlite3_stmt *rows = NULL;
    int result =
        sqlite3_prepare_v2(save->db, "SELECT ifnull(lines, '') FROM log ORDER BY id", -1, &rows, NULL);
    while (rows && (result = sqlite3_step(rows)) == SQLITE_ROW) {
        (void)fputs((const char *)sqlite3_column_text(rows, 0), file);
    }
    bool read = result == SQLITE_DONE || game_fail(error, "save-damaged", "%s: its log cannot be read: %s",
                                                   save->path, save_cause(save));
    sqlite3_finalize(rows);
    return read;
}
