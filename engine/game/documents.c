#include "game/documents.h"

#include "game/fields.h"
#include "game/files.h"
#include "pack/paths.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char EXTENSION[] = ".json";

/* The path of `file`, which this frees, in the pack's own folder. */
static char *path_in_folder(const char *pack, char *file, GameError *error) {
    char *folder = files_escape(pack);
    char *relative = files_format("documents/%s/%s", folder, file);
    char *path = files_user_path(relative, error);
    free(relative);
    free(folder);
    free(file);
    return path;
}

static char *document_path(const char *pack, const char *name, GameError *error) {
    char *escaped = files_escape(name);
    char *path = NULL;
    if (strlen(escaped) > DOCUMENT_NAME_LIMIT) {
        game_fail(error, "document", "the name is too long for a file: the limit is %d bytes",
                  DOCUMENT_NAME_LIMIT);
    } else {
        path = path_in_folder(pack, files_format("%s%s", escaped, EXTENSION), error);
    }
    free(escaped);
    return path;
}

static char *staged_path(const json_t *write, GameError *error) {
    char *file = files_format(".%016" PRIx64 ".staged", (uint64_t)field_integer(write, "token"));
    return path_in_folder(field_text(write, "pack"), file, error);
}

static bool load(const char *path, json_t **value, GameError *error) {
    *value = NULL;
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    size_t size = 0;
    char *text = files_read_text(path, DOCUMENT_LIMIT_MIB, &size, "document", error);
    if (!text) {
        return false;
    }
    json_error_t fault;
    *value = json_loadb(text, size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &fault);
    free(text);
    return *value || game_fail(error, "document", "%s:%d:%d: not valid JSON: %s", path, fault.line,
                               fault.column, fault.text);
}

static const char *read_document(void *context, const char *pack, const char *name, json_t **value) {
    Documents *documents = context;
    char *path = document_path(pack, name, &documents->error);
    bool loaded = path && load(path, value, &documents->error);
    free(path);
    return loaded ? NULL : documents->error.message;
}

static json_t *list_documents(void *context, const char *pack) {
    Documents *documents = context;
    json_t *names = json_array();
    char *path = path_in_folder(pack, files_format("."), &documents->error);
    DIR *folder = path ? opendir(path) : NULL;
    free(path);
    if (!folder) {
        return names;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        char *extension = strrchr(entry->d_name, '.');
        if (!extension || strcmp(extension, EXTENSION) != 0) {
            continue;
        }
        char *stem = files_format("%.*s", (int)(extension - entry->d_name), entry->d_name);
        char *name = files_unescape(stem);
        char *escaped = files_escape(name);
        /* Leaves out litter, and whatever else could not be read by its name. */
        if (strcmp(escaped, stem) == 0) {
            json_array_append_new(names, json_string(name));
        }
        free(escaped);
        free(name);
        free(stem);
    }
    (void)closedir(folder);
    return names;
}

/* A file that someone broke while editing it is theirs to mend, and a pack may not fill the disk with files.
 */
static bool may_replace(Documents *documents, const char *pack, const char *path, bool deleting) {
    json_t *old = NULL;
    if (!load(path, &old, &documents->error)) {
        return game_fail(&documents->error, "document", "%s; the file was not overwritten",
                         documents->error.message);
    }
    bool adds_file = !old && !deleting;
    json_decref(old);
    json_t *names = adds_file ? list_documents(documents, pack) : NULL;
    size_t count = json_array_size(names) + json_array_size(documents->staged);
    json_decref(names);
    return count < DOCUMENT_COUNT_LIMIT ||
           game_fail(&documents->error, "document", "a pack may keep at most %d documents",
                     DOCUMENT_COUNT_LIMIT);
}

static bool stage(const json_t *write, const json_t *value, const char *path, GameError *error) {
    char *text = pack_allocated(value ? json_dumps(value, JSON_INDENT(2) | JSON_SORT_KEYS | JSON_ENCODE_ANY)
                                      : strdup(""));
    char *staged = staged_path(write, error);
    bool ok = staged != NULL;
    if (ok && strlen(text) >= (size_t)DOCUMENT_LIMIT_MIB << 20) {
        ok = game_fail(error, "document", "%s: larger than the limit of %d MiB", path, DOCUMENT_LIMIT_MIB);
    }
    if (ok && !files_write_text(staged, text)) {
        ok = game_fail(error, "document", "%s: cannot be written: %s", path, strerror(errno));
    }
    free(staged);
    free(text);
    return ok;
}

static const char *write_document(void *context, const char *pack, const char *name, json_t *value) {
    Documents *documents = context;
    json_t *write = json_pack("{ss ss sI sb}", "pack", pack, "name", name, "token",
                              (json_int_t)files_unique(), "delete", value == NULL);
    char *path = document_path(pack, name, &documents->error);
    bool ok =
        path && may_replace(documents, pack, path, !value) && stage(write, value, path, &documents->error);
    if (ok) {
        documents->staged = documents->staged ? documents->staged : json_array();
        json_array_append(documents->staged, write);
    }
    json_decref(write);
    free(path);
    return ok ? NULL : documents->error.message;
}

ScriptDocuments documents_service(Documents *documents) {
    return (ScriptDocuments){
        .context = documents,
        .read = read_document,
        .write = write_document,
        .names = list_documents,
    };
}

typedef enum Ending { APPLY, DISCARD, APPLY_UNLESS_OVERTAKEN } Ending;

static bool is_overtaken(const char *staged, const char *path) {
    struct stat ours;
    struct stat theirs;
    if (stat(staged, &ours) != 0) {
        return true;
    }
    return stat(path, &theirs) == 0 &&
           (theirs.st_mtim.tv_sec != ours.st_mtim.tv_sec ? theirs.st_mtim.tv_sec > ours.st_mtim.tv_sec
                                                         : theirs.st_mtim.tv_nsec > ours.st_mtim.tv_nsec);
}

static bool end_write(const json_t *write, Ending ending, GameError *error) {
    char *staged = staged_path(write, error);
    char *path = document_path(field_text(write, "pack"), field_text(write, "name"), error);
    bool ok = staged && path;
    if (ok && (ending == APPLY || (ending == APPLY_UNLESS_OVERTAKEN && !is_overtaken(staged, path)))) {
        ok = field_flag(write, "delete") ? unlink(path) == 0 || errno == ENOENT : rename(staged, path) == 0;
        if (!ok) {
            game_fail(error, "document", "%s: cannot be written: %s; it is kept as %s", path, strerror(errno),
                      staged);
        }
    }
    if (ok) {
        (void)unlink(staged);
    }
    free(path);
    free(staged);
    return ok;
}

static bool end_writes(const json_t *staged, Ending ending, GameError *error) {
    bool ok = true;
    for (size_t i = 0; i < json_array_size(staged); i++) {
        ok = end_write(json_array_get(staged, i), ending, error) && ok;
    }
    return ok;
}

bool documents_commit(Documents *documents, GameError *error) {
    bool ok = end_writes(documents->staged, APPLY, error);
    json_decref(documents->staged);
    documents->staged = NULL;
    return ok;
}

void documents_discard(Documents *documents) {
    end_writes(documents->staged, DISCARD, &documents->error);
    json_decref(documents->staged);
    documents->staged = NULL;
}

void documents_recover(const json_t *staged) {
    GameError ignored;
    end_writes(staged, APPLY_UNLESS_OVERTAKEN, &ignored);
}
