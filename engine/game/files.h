/* The small file jobs that saves, documents, scores and replays share. Results are the caller's to free. */
#ifndef CRESSET_GAME_FILES_H
#define CRESSET_GAME_FILES_H

#include "game/error.h"
#include "pack/paths.h"

#include <stddef.h>
#include <stdint.h>

__attribute__((format(printf, 1, 2), returns_nonnull)) char *files_format(const char *format, ...);

/* A number that no other run or process is likely to have. It never reaches a game but as its seed. */
uint64_t files_unique(void);

/* `name` as one visible file name on any system: what some forbid becomes %XX. And the way back. */
char *files_escape(const char *name);
char *files_unescape(const char *escaped);

/* The path of `name` among the user's data, or NULL with an error if they have no home. */
char *files_user_path(const char *name, GameError *error);

/* A text file as pack/text.h cleans it, ending in a NUL. Errors have the given code, and name the file. */
char *files_read_text(const char *path, size_t limit_mib, size_t *size, const char *code, GameError *error);

/* Writes `text`, ending in a newline, to disk, making the folders on the way. On failure there is no file,
 * and errno says why. */
bool files_write_text(const char *path, const char *text);

bool files_make_parent(const char *path);

/* The hidden names in a folder, or else the others; none if it cannot be read. */
PackPaths files_list(const char *folder, bool hidden);

/* Whether both paths lead to one file. */
bool files_are_same(const char *first, const char *second);

#endif
