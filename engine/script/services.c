#include "script/services.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static const char NO_MEMORY[] = "out of memory";

uint64_t script_chunk_digest(const char *key, const void *bytes, size_t size) {
    return XXH3_64bits_withSeed(bytes, size, XXH3_64bits(key, strlen(key)));
}

/* jansson's objects serve as hash maps, and its strings as counted bytes. */
typedef struct MemoryShelf {
    json_t *chunks;
    json_t *at_mark; /* for each key changed since the mark, its chunk then, or null */
    uint64_t digest;
    uint64_t digest_at_mark;
} MemoryShelf;

static json_t *keys_of(json_t *object) {
    json_t *keys = json_array();
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        json_array_append_new(keys, json_string(json_object_iter_key(at)));
    return keys;
}

static const char *shelf_put(void *context, const char *key, const void *bytes, size_t size) {
    MemoryShelf *shelf = context;
    json_t *old = json_object_get(shelf->chunks, key);
    if (!json_object_get(shelf->at_mark, key) &&
        json_object_set(shelf->at_mark, key, old ? old : json_null()) != 0)
        return NO_MEMORY;
    uint64_t removed = old ? script_chunk_digest(key, json_string_value(old), json_string_length(old)) : 0;
    if (!bytes)
        json_object_del(shelf->chunks, key);
    else if (json_object_set_new(shelf->chunks, key, json_stringn_nocheck(bytes, size)) != 0)
        return NO_MEMORY;
    shelf->digest += (bytes ? script_chunk_digest(key, bytes, size) : 0) - removed;
    return NULL;
}

static const char *shelf_get(void *context, const char *key, const void **bytes, size_t *size) {
    const json_t *chunk = json_object_get(((MemoryShelf *)context)->chunks, key);
    *bytes = json_string_value(chunk);
    *size = json_string_length(chunk);
    return NULL;
}

static uint64_t shelf_digest(void *context) {
    return ((MemoryShelf *)context)->digest;
}

static json_t *shelf_keys(void *context) {
    return keys_of(((MemoryShelf *)context)->chunks);
}

static void shelf_mark(void *context) {
    MemoryShelf *shelf = context;
    json_object_clear(shelf->at_mark);
    shelf->digest_at_mark = shelf->digest;
}

static void shelf_undo(void *context) {
    MemoryShelf *shelf = context;
    const char *key;
    json_t *chunk;
    json_object_foreach(shelf->at_mark, key, chunk) {
        if (json_is_null(chunk))
            json_object_del(shelf->chunks, key);
        else
            json_object_set(shelf->chunks, key, chunk);
    }
    json_object_clear(shelf->at_mark);
    shelf->digest = shelf->digest_at_mark;
}

static void shelf_clear(void *context) {
    MemoryShelf *shelf = context;
    json_object_update_missing(shelf->at_mark, shelf->chunks);
    json_object_clear(shelf->chunks);
    shelf->digest = 0;
}

/* The documents' context is an object of packs, each an object of documents. */
static const char *document_read(void *context, const char *pack, const char *name, json_t **value) {
    *value = json_incref(json_object_get(json_object_get(context, pack), name));
    return NULL;
}

static const char *document_write(void *context, const char *pack, const char *name, json_t *value) {
    if (!json_object_get(context, pack))
        json_object_set_new(context, pack, json_object());
    json_t *documents = json_object_get(context, pack);
    if (value)
        return json_object_set(documents, name, value) == 0 ? NULL : NO_MEMORY;
    json_object_del(documents, name);
    return NULL;
}

static json_t *document_names(void *context, const char *pack) {
    return keys_of(json_object_get(context, pack));
}

static void documents_reset(void *context) {
    json_object_clear(context);
}

ScriptServices script_memory_services(void) {
    MemoryShelf *shelf = calloc(1, sizeof *shelf);
    if (!shelf)
        return (ScriptServices){0};
    shelf->chunks = json_object();
    shelf->at_mark = json_object();
    return (ScriptServices){
        .shelf = {shelf, shelf_put, shelf_get, shelf_digest, shelf_keys, shelf_mark, shelf_undo, shelf_clear},
        .documents = {json_object(), document_read, document_write, document_names, documents_reset},
    };
}

void script_memory_services_free(ScriptServices *services) {
    MemoryShelf *shelf = services->shelf.context;
    if (shelf) {
        json_decref(shelf->chunks);
        json_decref(shelf->at_mark);
        free(shelf);
    }
    json_decref(services->documents.context);
    *services = (ScriptServices){0};
}
