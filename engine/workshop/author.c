#include "workshop/author.h"

#include "game/files.h"
#include "pack/folders.h"
#include "pack/paths.h"
#include "pack/source.h"
#include "workshop/ask.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8 };

static bool put(const char *folder, const char *name, const char *text, GameError *error) {
    char *path = pack_join(folder, name);
    bool written = files_write_text(path, text) ||
                   game_fail(error, "pack", "%s: cannot be written: %s", path, strerror(errno));
    free(path);
    return written;
}

static bool copy(const char *from, const char *folder, const char *name, GameError *error) {
    size_t size = 0;
    char *text = files_read_text(from, PACK_FILE_LIMIT_MIB, &size, "pack", error);
    bool copied = text && put(folder, name, text, error);
    free(text);
    return copied;
}

static bool copy_data(const char *data, const char *folder, const char *name, GameError *error) {
    char *from = pack_data_path(data);
    bool copied = copy(from, folder, name, error);
    free(from);
    return copied;
}

static bool copy_data_folder(const char *data, const char *types, const char *prefix, GameError *error) {
    char *folder = pack_data_path(data);
    PackPaths names = files_list(folder, false);
    bool copied = true;
    for (size_t i = 0; copied && i < names.count; i++) {
        char *from = pack_join(folder, names.items[i]), *name = files_format("%s%s", prefix, names.items[i]);
        copied = copy(from, types, name, error);
        free(name);
        free(from);
    }
    pack_paths_free(&names);
    free(folder);
    return copied;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

/* A folder that came from someone else may have links here, which are removed and never followed. */
static bool start_types(const char *types, GameError *error) {
    if (nftw(types, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0 && errno != ENOENT)
        return game_fail(error, "pack", "%s: cannot be replaced: %s", types, strerror(errno));
    return put(types, ".gitignore", "*", error) && copy_data("types/core.lua", types, "core.lua", error) &&
           copy_data("types/game.lua", types, "game.lua", error) &&
           copy_data_folder("types/pack", types, "", error) &&
           copy_data_folder("types/modules", types, "cresset:", error);
}

static bool write_types(const char *root, json_t *texts, GameError *error) {
    char *types = pack_join(root, ".cresset"), *settings = pack_join(root, ".luarc.json");
    bool ok = start_types(types, error);
    const char *name;
    json_t *text;
    json_object_foreach(texts, name, text) {
        ok = ok && put(types, name, json_string_value(text), error);
    }
    struct stat status;
    if (ok && lstat(settings, &status) != 0)
        ok = copy_data("templates/luarc.json", root, ".luarc.json", error);
    free(settings);
    free(types);
    return ok;
}

bool workshop_types(const char *folder, GameError *error) {
    if (!pack_is_folder(folder))
        return game_fail(error, "pack", "%s: there is no such folder", folder);
    /* With its slash it cannot be taken for an id. */
    json_t *answer = workshop_ask("types", json_pack("{ss+}", "pack", folder, "/"), error);
    bool ok = answer && write_types(workshop_text(answer, "path"), json_object_get(answer, "files"), error);
    json_decref(answer);
    return ok;
}

static bool put_manifest(const char *folder, const char *model, GameError *error) {
    char *real = pack_make_folders(folder) ? realpath(folder, NULL) : NULL;
    if (!real)
        return game_fail(error, "pack", "%s: cannot be made: %s", folder, strerror(errno));
    json_t *request = json_pack("{ssss}", "name", pack_last_name(real), "manifest", model);
    json_t *answer = workshop_ask("rename", request, error);
    bool written = answer && put(folder, "pack.lua", workshop_text(answer, "manifest"), error);
    json_decref(answer);
    free(real);
    return written;
}

static bool copy_template(const PackSource *model, const char *folder, GameError *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < pack_file_count(model); i++) {
        const char *name = pack_file_name(model, i);
        PackError fault;
        size_t size = 0;
        char *text = pack_read_text(model, name, &size, &fault);
        if (!text)
            return game_fail(error, "pack", "%s", fault.message);
        ok = strcmp(name, "pack.lua") == 0 ? put_manifest(folder, text, error)
                                           : put(folder, name, text, error);
        free(text);
    }
    return ok;
}

bool workshop_new(const char *folder, const char *template_name, GameError *error) {
    PackPaths present = files_list(folder, false);
    size_t count = present.count;
    pack_paths_free(&present);
    if (count > 0 || (access(folder, F_OK) == 0 && !pack_is_folder(folder)))
        return game_fail(error, "pack", "%s is in use already; name a new or an empty folder", folder);

    char *templates = pack_data_path("templates"), *path = pack_join(templates, template_name);
    PackError fault;
    PackSource *model = pack_open(path, &fault);
    bool ok = model ? copy_template(model, folder, error) && workshop_types(folder, error)
                    : game_fail(error, "pack", "%s", fault.message);
    pack_close(model);
    free(path);
    free(templates);
    return ok;
}

char *workshop_reference(char *const *packs, size_t count, GameError *error) {
    json_t *list = json_array();
    for (size_t i = 0; list && i < count; i++) {
        if (json_array_append_new(list, json_string(packs[i])) != 0) {
            json_decref(list);
            list = NULL;
        }
    }
    json_t *answer = workshop_ask("reference", json_pack("{so}", "packs", list), error);
    char *page = answer ? pack_allocated(strdup(workshop_text(answer, "page"))) : NULL;
    json_decref(answer);
    return page;
}
