/* Paths and lists of them. Returned strings are the caller's to free. Like the rest of this folder, these
 * functions end the process, with a message, if memory runs out. */
#ifndef CRESSET_PACK_PATHS_H
#define CRESSET_PACK_PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is an empty list. */
typedef struct PackPaths {
    char **items;
    size_t count;
} PackPaths;

/* Appends `path`, which the list then owns. */
void pack_paths_add(PackPaths *paths, char *path);
void pack_paths_sort(PackPaths *paths);
void pack_paths_free(PackPaths *paths);

/* "folder/name". With `folder` empty or ".", or `name` empty, just the other. */
char *pack_join(const char *folder, const char *name);

/* The folder that holds `path`, spelt so that it opens wherever `path` does. */
char *pack_parent(const char *path);

/* A copy of `path` without trailing slashes. */
char *pack_trimmed(const char *path);

/* What follows the last slash. It points into `path`. */
const char *pack_last_name(const char *path);

/* Whether `name` ends so, in either case. */
bool pack_has_ending(const char *name, const char *ending);

bool pack_is_folder(const char *path);

/* As `mkdir -p`. On failure errno says why. */
bool pack_make_folders(const char *path);

/* Passes on what an allocation returned, unless that is NULL. */
void *pack_allocated(void *memory) __attribute__((returns_nonnull));

#endif
