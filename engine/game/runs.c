#include "game/runs.h"

#include "game/fields.h"
#include "game/files.h"
#include "game/packs.h"
#include "game/save.h"
#include "pack/paths.h"

#include <stdlib.h>
#include <sys/stat.h>

char *runs_path(const char *campaign, const char *id, GameError *error) {
    char *folder = files_escape(campaign);
    char *name = files_format("saves/%s/%s%s", folder, id, SAVE_EXTENSION);
    char *path = files_user_path(name, error);
    free(name);
    free(folder);
    return path;
}

static json_t *describe(const char *path, const char *campaign) {
    GameError error;
    Save *save = save_open(path, SAVE_TO_LIST, &error);
    json_t *run = NULL;
    if (save) {
        run = json_incref(save_header(save));
    } else {
        struct stat status = {0};
        (void)stat(path, &status);
        run = json_pack("{ss sI}", "problem", error.message, "saved_ms",
                        (json_int_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000);
        json_object_set_new(run, "campaign", json_string(campaign));
        json_object_set_new(run, "title", json_string(campaign));
    }
    save_close(save);
    json_object_set_new(run, "path", json_string_nocheck(path));
    return run;
}

static void insert_by_date(json_t *runs, json_t *run) {
    size_t at = json_array_size(runs);
    while (at > 0 &&
           field_integer(json_array_get(runs, at - 1), "saved_ms") < field_integer(run, "saved_ms")) {
        at--;
    }
    json_array_insert_new(runs, at, run);
}

static void add_campaign(json_t *runs, const char *root, const char *campaign) {
    char *folder = pack_join(root, campaign);
    PackPaths files = files_list(folder, false);
    for (size_t i = 0; i < files.count; i++) {
        const char *extension = strrchr(files.items[i], '.');
        if (extension && strcmp(extension, SAVE_EXTENSION) == 0) {
            char *path = pack_join(folder, files.items[i]);
            insert_by_date(runs, describe(path, campaign));
            free(path);
        }
    }
    pack_paths_free(&files);
    free(folder);
}

json_t *runs_list(const char *campaign) {
    json_t *runs = json_array();
    GameError ignored;
    char *root = files_user_path("saves", &ignored);
    PackPaths folders = root ? files_list(root, false) : (PackPaths){0};
    char *wanted = campaign ? files_escape(campaign) : NULL;
    for (size_t i = 0; i < folders.count; i++) {
        if (!wanted || strcmp(wanted, folders.items[i]) == 0) {
            add_campaign(runs, root, folders.items[i]);
        }
    }
    free(wanted);
    pack_paths_free(&folders);
    free(root);
    return runs;
}

static bool has_all(const json_t *run, const json_t *packs) {
    for (size_t i = 0; i < json_array_size(packs); i++) {
        const json_t *pack = json_array_get(packs, i);
        if (!field_equals(pack, "role", "need") &&
            !packs_find(json_object_get(run, "packs"), field_text(pack, "id"))) {
            return false;
        }
    }
    return true;
}

static bool suits(const json_t *run, const json_t *packs, bool is_dev) {
    return !field_flag(run, "over") && field_flag(json_object_get(run, "run"), "unscored") == is_dev &&
           has_all(run, packs);
}

char *runs_latest(const json_t *packs, bool is_dev) {
    json_t *runs = runs_list(packs_campaign(packs));
    char *path = NULL;
    for (size_t i = 0; !path && i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        if (field_string(run, "problem") ? i == 0 : suits(run, packs, is_dev)) {
            path = files_format("%s", field_text(run, "path"));
        }
    }
    json_decref(runs);
    return path;
}
