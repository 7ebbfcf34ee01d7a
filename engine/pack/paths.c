#include "pack/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void *pack_allocated(void *memory) {
    if (!memory) {
        fputs("cresset: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void pack_paths_add(PackPaths *paths, char *path) {
    paths->items = pack_allocated(reallocarray(paths->items, paths->count + 1, sizeof(char *)));
    paths->items[paths->count++] = path;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void pack_paths_sort(PackPaths *paths) {
    if (paths->count > 1)
        qsort(paths->items, paths->count, sizeof(char *), compare_paths);
}

void pack_paths_free(PackPaths *paths) {
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (PackPaths){0};
}

char *pack_join(const char *folder, const char *name) {
    if (!*name)
        return pack_allocated(strdup(folder));
    if (!*folder || strcmp(folder, ".") == 0)
        return pack_allocated(strdup(name));
    size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = pack_allocated(malloc(size));
    snprintf(path, size, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

char *pack_trimmed(const char *path) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return pack_allocated(strndup(path, length));
}

const char *pack_last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *pack_parent(const char *path) {
    char *whole = pack_trimmed(path), *parent;
    const char *name = pack_last_name(whole);
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        parent = pack_join(whole, "..");
    } else {
        whole[name - whole] = '\0';
        parent = pack_trimmed(*whole ? whole : ".");
    }
    free(whole);
    return parent;
}

bool pack_has_ending(const char *name, const char *ending) {
    size_t length = strlen(name), wanted = strlen(ending);
    return length >= wanted && strcasecmp(name + length - wanted, ending) == 0;
}

bool pack_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool pack_make_folders(const char *path) {
    char *partial = pack_allocated(strdup(path));
    bool made = true;
    for (char *end = partial; made && *end;) {
        end = strchrnul(end + 1, '/');
        char cut = *end;
        *end = '\0';
        made = mkdir(partial, 0777) == 0 || pack_is_folder(partial);
        *end = cut;
    }
    if (!made && errno == EEXIST)
        errno = ENOTDIR;
    free(partial);
    return made;
}
