#include "game/documents.h"

#include "game/fields.h"
#include "game/files.h"
#include "pack/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Takes `text`, and a reference of its own to `value`. */
static void remember(Documents *documents, char *text, json_t *value) {
    json_incref(value);
    free(documents->last_text);
    json_decref(documents->last_value);
    documents->last_text = text;
    documents->last_value = value;
}

static bool load(Documents *documents, const char *path, json_t **value) {
    *value = NULL;
    if (!staging_lock(&documents->staging, &documents->error)) {
        return false;
    }
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    size_t size = 0;
    char *text = files_read_text(path, DOCUMENT_LIMIT_MIB, &size, "document", &documents->error);
    if (!text) {
        return false;
    }
    json_error_t fault = {0};
    *value = documents->last_value && strcmp(text, documents->last_text) == 0
                 ? json_incref(documents->last_value)
                 : json_loadb(text, size, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &fault);
    remember(documents, text, *value);
    return *value || game_fail(&documents->error, "document", "%s:%d:%d: not valid JSON: %s", path,
                               fault.line, fault.column, fault.text);
}

static const char *read_document(void *context, const char *pack, const char *name, json_t **value) {
    Documents *documents = context;
    char *path = staging_target(pack, name, &documents->error);
    bool loaded = path && load(documents, path, value);
    free(path);
    return loaded ? NULL : documents->error.message;
}

static json_t *list_documents(void *context, const char *pack) {
    Documents *documents = context;
    /* Without the lock the list may go stale, but then this action can write nothing. */
    staging_lock(&documents->staging, &documents->error);
    char *folder = staging_folder(pack, &documents->error);
    PackPaths files = folder ? files_list(folder, false) : (PackPaths){0};
    pack_paths_sort(&files);
    json_t *names = json_array();
    for (size_t i = 0; i < files.count; i++) {
        char *stem = files.items[i];
        char *extension = strrchr(stem, '.');
        if (!extension || strcmp(extension, DOCUMENT_EXTENSION) != 0) {
            continue;
        }
        *extension = '\0';
        char *name = files_unescape(stem);
        char *escaped = files_escape(name);
        /* Leaves out litter, and whatever else could not be read by its name. */
        if (strcmp(escaped, stem) == 0) {
            json_array_append_new(names, json_string(name));
        }
        free(escaped);
        free(name);
    }
    pack_paths_free(&files);
    free(folder);
    return names;
}

/* A file that someone broke while editing it is theirs to mend, and a pack may not fill the disk with files.
 */
static bool may_replace(Documents *documents, const char *pack, const char *path, bool deleting) {
    json_t *old = NULL;
    if (!load(documents, path, &old)) {
        return game_fail(&documents->error, "document", "%s; the file was not overwritten",
                         documents->error.message);
    }
    bool adds_file = !old && !deleting;
    json_decref(old);
    json_t *names = adds_file ? list_documents(documents, pack) : NULL;
    size_t count = json_array_size(names) + json_array_size(documents->staging.writes);
    json_decref(names);
    return count < DOCUMENT_COUNT_LIMIT ||
           game_fail(&documents->error, "document", "a pack may keep at most %d documents",
                     DOCUMENT_COUNT_LIMIT);
}

/* NULL for no value. */
static char *text_of(const json_t *value) {
    if (!value) {
        return NULL;
    }
    char *json = pack_allocated(json_dumps(value, JSON_INDENT(2) | JSON_ENCODE_ANY));
    char *text = files_format("%s\n", json);
    free(json);
    return text;
}

static const char *write_document(void *context, const char *pack, const char *name, json_t *value) {
    Documents *documents = context;
    char *path = staging_target(pack, name, &documents->error);
    char *text = text_of(value);
    bool ok = path && may_replace(documents, pack, path, !value);
    if (ok && text && strlen(text) > (size_t)DOCUMENT_LIMIT_MIB << 20) {
        ok = game_fail(&documents->error, "document", "%s: larger than the limit of %d MiB", path,
                       DOCUMENT_LIMIT_MIB);
    }
    ok = ok && staging_add(&documents->staging, pack, name, text, &documents->error);
    remember(documents, text, value);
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

void documents_close(Documents *documents) {
    staging_discard(&documents->staging);
    remember(documents, NULL, NULL);
}
