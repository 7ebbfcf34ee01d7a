/* Storage that the library reaches through `host`, and that the opener of a Script may supply. */
#ifndef CRESSET_SCRIPT_SERVICES_H
#define CRESSET_SCRIPT_SERVICES_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Sealed chunks of state, kept outside the Lua heap. Keys are valid UTF-8 without NUL.
 * Each function that can fail returns NULL, or a message that lasts until the next call. */
typedef struct ScriptShelf {
    void *context;
    /* NULL `bytes` removes the chunk. */
    const char *(*put)(void *context, const char *key, const void *bytes, size_t size);
    /* Sets `bytes` to the chunk, which lasts until the next call, or to NULL if there is none. */
    const char *(*get)(void *context, const char *key, const void **bytes, size_t *size);
    /* The wrapping sum of script_chunk_digest over all chunks, in constant time. */
    uint64_t (*digest)(void *context);
    /* A new array of the keys, in any order. */
    json_t *(*keys)(void *context);
    void (*mark)(void *context);  /* the changes so far are final */
    void (*undo)(void *context);  /* back to the last mark */
    void (*clear)(void *context); /* removes every chunk; this too can be undone */
} ScriptShelf;

/* JSON values that outlast a run. Names come from players and packs, unchecked but for being valid UTF-8
 * without NUL. Failures are reported as for the shelf. */
typedef struct ScriptDocuments {
    void *context;
    /* Sets `value` to a new reference, or to NULL if there is no such document. */
    const char *(*read)(void *context, const char *pack, const char *name, json_t **value);
    /* `value` is borrowed; NULL deletes the document. */
    const char *(*write)(void *context, const char *pack, const char *name, json_t *value);
    /* A new array of the pack's document names, in any order. */
    json_t *(*names)(void *context, const char *pack);
    /* Forgets documents that are only in memory. May be NULL. */
    void (*reset)(void *context);
} ScriptDocuments;

typedef struct ScriptServices {
    ScriptShelf shelf;
    ScriptDocuments documents;
} ScriptServices;

uint64_t script_chunk_digest(const char *key, const void *bytes, size_t size);

/* The services that a Script uses when given none: empty, and in memory. */
ScriptServices script_memory_services(void);
void script_memory_services_free(ScriptServices *services);

#endif
