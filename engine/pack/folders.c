#include "pack/folders.h"

#include <stdlib.h>

#include "pack/paths.h"

static char *user_base(PackUserFolder folder) {
    const char *chosen = getenv(folder == PACK_USER_DATA ? "XDG_DATA_HOME" : "XDG_CONFIG_HOME");
    /* The XDG Base Directory Specification has empty and relative values ignored. */
    if (chosen && chosen[0] == '/')
        return pack_join(chosen, "cresset");
    const char *home = getenv("HOME");
    if (!home || !*home)
        return NULL;
    return pack_join(home, folder == PACK_USER_DATA ? ".local/share/cresset" : ".config/cresset");
}

char *pack_user_path(PackUserFolder folder, const char *name) {
    char *base = user_base(folder);
    char *path = base ? pack_join(base, name) : NULL;
    free(base);
    return path;
}

char *pack_program_path(const char *name) {
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = pack_parent(program ? program : "/usr/bin/cresset");
    char *path = pack_join(folder, name);
    free(folder);
    free(program);
    return path;
}

char *pack_data_path(const char *name) {
    char *data = pack_program_path(DATA_FROM_BIN);
    char *path = pack_join(data, name);
    char *resolved = realpath(path, NULL);
    free(data);
    if (!resolved)
        return path;
    free(path);
    return resolved;
}
