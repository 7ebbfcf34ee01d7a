/* A save file: one SQLite database holding a header, the live state, the shelf and the log.
 * docs/saves.md gives the format. Nothing is written to an existing file before save_adopt. */
#ifndef CRESSET_GAME_SAVE_H
#define CRESSET_GAME_SAVE_H

#include "game/error.h"
#include "script/services.h"

#include <stdio.h>

#define SAVE_EXTENSION ".save"

enum { SAVE_FORMAT = 1, SAVE_APPLICATION_ID = 0x43727374 /* "Crst" */ };

typedef struct Save Save;

typedef enum SaveUse {
    SAVE_TO_PLAY,
    SAVE_TO_READ, /* Checked as fully, but may be read-only. */
    SAVE_TO_LIST, /* Only the header and live state are checked. */
} SaveUse;

/* What one accepted request leaves behind. */
typedef struct SaveEntry {
    const json_t *header;
    const void *state;
    size_t state_size;
    const char *log; /* Lines of a replay. */
    bool restart_log;
    const char *ids; /* Those that the packs define, or NULL. They can change only when the log restarts. */
} SaveEntry;

/* The file appears under `path`, whole, at the first commit. */
Save *save_create(const char *path, GameError *error);

/* Holds the file's lock until save_close. */
Save *save_open(const char *path, SaveUse use, GameError *error);
void save_close(Save *save);

/* Declares that the game has resumed from this file, which may be written from now on. */
void save_adopt(Save *save);

const char *save_path(const Save *save);

/* As the file had it on opening. */
json_t *save_header(const Save *save);
const char *save_ids(const Save *save);

/* As of the last commit. */
const void *save_state(const Save *save, size_t *size);

/* Changes made through this are kept by the next save_commit. Its marks are the commits.
 * A VM is given its shelf before the save is chosen, so `*save` need be set only once the shelf is used. */
ScriptShelf save_shelf(Save **save);

/* Stores the entry and the shelf's changes in one transaction, or else forgets those changes. */
bool save_commit(Save *save, const SaveEntry *entry, GameError *error);

/* Forgets the shelf's changes since the last commit. */
void save_rollback(Save *save);

/* Folds the write-ahead log into the main file, if it holds anything. */
void save_checkpoint(Save *save);

/* Deletes the write-ahead log of a save that is itself gone. */
void save_remove_wal(const char *path);

/* Writes the log, which is a whole replay. */
bool save_write_log(Save *save, FILE *file, GameError *error);

#endif
