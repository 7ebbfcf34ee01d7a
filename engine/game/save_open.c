/* Opening a save, and the checks that it must pass before anything is written to it. */
#include "game/files.h"
#include "game/save_internal.h"
#include "pack/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_wal(const Save *save) {
    char *wal = files_format("%s-wal", save->path);
    struct stat status;
    bool found = stat(wal, &status) == 0 && status.st_size > 0;
    free(wal);
    return found;
}

static bool damaged(const Save *save, const char *how, GameError *error) {
    return game_fail(error, "save-damaged", "%s: the save is damaged (%s); it has been left as it is%s",
                     save->path, how,
                     has_wal(save) ? ". If it is a backup put back, move the -wal file beside it away" : "");
}

static bool foreign(const Save *save, GameError *error) {
    return game_fail(error, "save-damaged",
                     "%s: not a Cresset save, or a damaged one; it has been left as it is", save->path);
}

static bool unreadable(const Save *save, GameError *error) {
    switch (sqlite3_errcode(save->db)) {
    case SQLITE_BUSY:
        return game_fail(error, "save-in-use", "%s: the save is open in another process", save->path);
    case SQLITE_NOTADB:
        return foreign(save, error);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return damaged(save, sqlite3_errmsg(save->db), error);
    default:
        return game_fail(error, "save", "%s: cannot be opened: %s", save->path, save_cause(save));
    }
}

/* The query at its first row, for the caller to finalize; or NULL. */
static sqlite3_stmt *first_row(Save *save, const char *sql, GameError *error) {
    sqlite3_stmt *query = NULL;
    int result = sqlite3_prepare_v2(save->db, sql, -1, &query, NULL);
    if (result == SQLITE_OK) {
        result = sqlite3_step(query);
    }
    if (result == SQLITE_ROW) {
        return query;
    }
    if (result == SQLITE_DONE) {
        damaged(save, "it holds no run", error);
    } else {
        unreadable(save, error);
    }
    sqlite3_finalize(query);
    return NULL;
}

static bool check_format(Save *save, GameError *error) {
    sqlite3_stmt *row = first_row(save, "SELECT * FROM pragma_application_id, pragma_user_version", error);
    if (!row) {
        return false;
    }
    int application = sqlite3_column_int(row, 0);
    int format = sqlite3_column_int(row, 1);
    sqlite3_finalize(row);
    if (application != SAVE_APPLICATION_ID || format < 1) {
        return foreign(save, error);
    }
    return format <= SAVE_FORMAT ||
           game_fail(error, "save-newer",
                     "%s: the save is from a newer version of Cresset (format %d; this one reads %d)",
                     save->path, format, SAVE_FORMAT);
}

static bool check_pages(Save *save, GameError *error) {
    sqlite3_stmt *row = first_row(save, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", error);
    bool sound = row && (sqlite3_column_int(row, 0) || damaged(save, "its pages do not fit together", error));
    sqlite3_finalize(row);
    return sound;
}

static bool read_run(Save *save, GameError *error) {
    sqlite3_stmt *row = first_row(save, "SELECT header, shelf_digest, digest, state FROM run", error);
    if (!row) {
        return false;
    }
    const char *header = (const char *)sqlite3_column_text(row, 0);
    save->shelf_digest = save->committed_shelf_digest = (uint64_t)sqlite3_column_int64(row, 1);
    const void *state = sqlite3_column_blob(row, 3);
    save_bytes_set(&save->state, state, (size_t)sqlite3_column_bytes(row, 3));
    if (header && save_digest(header, state, save->state.size, save->shelf_digest) ==
                      (uint64_t)sqlite3_column_int64(row, 2)) {
        save->header = json_loads(header, 0, NULL);
    }
    sqlite3_finalize(row);
    return json_is_object(save->header) || damaged(save, "its state fails its checksum", error);
}

static bool read_ids(Save *save, GameError *error) {
    sqlite3_stmt *row = first_row(save, "SELECT ids, digest FROM defined", error);
    if (!row) {
        return false;
    }
    const char *ids = (const char *)sqlite3_column_text(row, 0);
    save->ids = ids ? files_format("%s", ids) : NULL;
    bool sound = save_ids_digest(ids) == (uint64_t)sqlite3_column_int64(row, 1);
    sqlite3_finalize(row);
    return sound || damaged(save, "its ids fail their checksum", error);
}

static bool check_shelf(Save *save, GameError *error) {
    sqlite3_stmt *rows = NULL;
    uint64_t digest = 0;
    int result = sqlite3_prepare_v2(save->db, "SELECT ifnull(key, ''), chunk FROM shelf", -1, &rows, NULL);
    while (rows && (result = sqlite3_step(rows)) == SQLITE_ROW) {
        const void *chunk = sqlite3_column_blob(rows, 1);
        digest += script_chunk_digest((const char *)sqlite3_column_text(rows, 0), chunk,
                                      (size_t)sqlite3_column_bytes(rows, 1));
    }
    bool read = result == SQLITE_DONE || unreadable(save, error);
    sqlite3_finalize(rows);
    return read && (digest == save->shelf_digest || damaged(save, "its shelf fails its checksum", error));
}

/* SQLite needs to write the folder too, for the write-ahead log. */
static bool is_writable(const char *path) {
    char *folder = pack_parent(path);
    bool writable = eaccess(path, W_OK) == 0 && eaccess(folder, W_OK) == 0;
    free(folder);
    return writable;
}

static bool connect_existing(Save *save, SaveUse use, GameError *error) {
    struct stat status;
    if (stat(save->path, &status) != 0) {
        return game_fail(error, "save", "%s: cannot be opened: %s", save->path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return game_fail(error, "save", "%s: a save is a file, and this is not one", save->path);
    }
    if (status.st_size == 0) {
        return damaged(save, "the file is empty; delete it to begin a new run there", error);
    }
    bool read_only = !is_writable(save->path);
    if (read_only && (use == SAVE_TO_PLAY || has_wal(save))) {
        return game_fail(error, "save",
                         "%s: the save or its folder is read-only; copy it%s to where you can write",
                         save->path, has_wal(save) ? " and its -wal file" : "");
    }
    return save_connect(save, save->path, read_only) == SQLITE_OK || unreadable(save, error);
}

Save *save_open(const char *path, SaveUse use, GameError *error) {
    Save *save = pack_allocated(calloc(1, sizeof *save));
    save->path = files_format("%s", path);
    if (connect_existing(save, use, error) && check_format(save, error) && read_run(save, error) &&
        (use == SAVE_TO_LIST ||
         (check_pages(save, error) && read_ids(save, error) && check_shelf(save, error)))) {
        save->wal_in_use = has_wal(save);
        return save;
    }
    save_close(save);
    return NULL;
}
