#include "game/scores.h"

#include "game/fields.h"
#include "game/files.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <unistd.h>

/* Many games may end at once on a server. */
enum { LOCK_WAIT_MS = 2000 };

static const char SCHEMA[] =
    "PRAGMA synchronous = NORMAL;"
    "CREATE TABLE IF NOT EXISTS scores (run TEXT PRIMARY KEY, campaign TEXT, title TEXT, seed TEXT,"
    " outcome TEXT, cause TEXT, summary TEXT, score INTEGER, turns INTEGER, ended_at INTEGER)";

static const char RECORD[] =
    "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (run) DO UPDATE"
    " SET outcome = ?5, cause = ?6, summary = ?7, score = ?8, turns = ?9, ended_at = ?10 WHERE turns <> ?9";

static const char LIST[] =
    "SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY campaign ORDER BY score DESC, turns, ended_at)"
    " AS place FROM scores) WHERE place <= ? ORDER BY campaign, place";

static bool failed(sqlite3 *db, const char *path, GameError *error) {
    return game_fail(error, "save", "%s: the scores cannot be used: %s", path, sqlite3_errmsg(db));
}

/* The caller closes `*db` whatever the result. */
static sqlite3_stmt *prepare(sqlite3 **db, const char *path, const char *sql, GameError *error) {
    sqlite3_stmt *query = NULL;
    files_make_parent(path);
    if (sqlite3_open(path, db) != SQLITE_OK || sqlite3_busy_timeout(*db, LOCK_WAIT_MS) != SQLITE_OK ||
        sqlite3_exec(*db, SCHEMA, NULL, NULL, NULL) != SQLITE_OK ||
        sqlite3_prepare_v2(*db, sql, -1, &query, NULL) != SQLITE_OK) {
        failed(*db, path, error);
    }
    return query;
}

static bool add_row(const char *path, const json_t *header, const json_t *summary, const char *text,
                    GameError *error) {
    sqlite3 *db = NULL;
    sqlite3_stmt *query = prepare(&db, path, RECORD, error);
    const json_t *run = json_object_get(header, "run");
    const char *texts[] = {
        field_text(run, "id"),
        field_text(header, "campaign"),
        field_text(header, "title"),
        field_text(run, "seed"),
        field_text(header, "outcome"),
        field_text(summary, "cause"),
        text,
    };
    int column = 0;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        sqlite3_bind_text(query, ++column, texts[i], -1, SQLITE_STATIC);
    }
    const json_t *score = json_object_get(summary, "score");
    if (json_is_real(score)) {
        sqlite3_bind_double(query, ++column, json_real_value(score));
    } else {
        sqlite3_bind_int64(query, ++column, json_integer_value(score));
    }
    sqlite3_bind_int64(query, ++column, field_integer(header, "turn"));
    sqlite3_bind_int64(query, ++column, field_integer(header, "saved_ms") / 1000);
    bool added = query && (sqlite3_step(query) == SQLITE_DONE || failed(db, path, error));
    sqlite3_finalize(query);
    sqlite3_close(db);
    return added;
}

static bool write_summary(const json_t *header, const char *text, GameError *error) {
    char *folder = files_escape(field_text(header, "campaign"));
    char *run = files_escape(field_text(json_object_get(header, "run"), "id"));
    char *name = files_format("summaries/%s/%s.txt", folder, run);
    char *path = files_user_path(name, error);
    bool written = path && (files_write_text(path, text) ||
                            game_fail(error, "save", "%s: cannot be written: %s", path, strerror(errno)));
    free(path);
    free(name);
    free(run);
    free(folder);
    return written;
}

bool scores_record(const json_t *header, const json_t *summary, GameError *error) {
    char *text = files_format("%s", field_text(summary, "text"));
    game_clean_text(text);
    char *path = files_user_path("scores.db", error);
    bool recorded = path && write_summary(header, text, error) && add_row(path, header, summary, text, error);
    free(path);
    free(text);
    return recorded;
}

static json_t *read_row(sqlite3_stmt *query) {
    json_t *row = json_object();
    for (int column = 0; column < sqlite3_column_count(query); column++) {
        json_t *value = sqlite3_column_type(query, column) == SQLITE_TEXT
                            ? json_string((const char *)sqlite3_column_text(query, column))
                            : json_integer(sqlite3_column_int64(query, column));
        json_object_set_new(row, sqlite3_column_name(query, column), value);
    }
    return row;
}

json_t *scores_list(int most, GameError *error) {
    char *path = files_user_path("scores.db", error);
    json_t *rows = json_array();
    if (!path || access(path, F_OK) != 0) {
        free(path);
        return rows;
    }
    sqlite3 *db = NULL;
    sqlite3_stmt *query = prepare(&db, path, LIST, error);
    sqlite3_bind_int(query, 1, most);
    int result = SQLITE_OK;
    while (query && (result = sqlite3_step(query)) == SQLITE_ROW) {
        json_array_append_new(rows, read_row(query));
    }
    if (!query || (result != SQLITE_DONE && !failed(db, path, error))) {
        json_decref(rows);
        rows = NULL;
    }
    sqlite3_finalize(query);
    sqlite3_close(db);
    free(path);
    return rows;
}
