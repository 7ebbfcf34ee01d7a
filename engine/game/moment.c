#include "game/moment.h"

#include "game/fields.h"
#include "pack/paths.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char DIGITS[] = "0123456789abcdef";

static json_t *to_hex(const unsigned char *bytes, size_t size) {
    char *text = pack_allocated(malloc(2 * size + 1));
    for (size_t i = 0; i < size; i++) {
        text[2 * i] = DIGITS[bytes[i] >> 4];
        text[2 * i + 1] = DIGITS[bytes[i] & 15];
    }
    json_t *string = json_stringn_nocheck(text, 2 * size);
    free(text);
    return string;
}

static void *from_hex(const json_t *string, size_t *size, GameError *error) {
    const char *text = json_string_value(string);
    size_t length = json_string_length(string);
    if (!text || length % 2 != 0 || strspn(text, DIGITS) != length) {
        game_fail(error, "replay", "the recorded state is damaged");
        return NULL;
    }
    *size = length / 2;
    unsigned char *bytes = pack_allocated(malloc(*size + 1));
    for (size_t i = 0; i < *size; i++) {
        bytes[i] = (unsigned char)((strchr(DIGITS, text[2 * i]) - DIGITS) << 4 |
                                   (strchr(DIGITS, text[2 * i + 1]) - DIGITS));
    }
    return bytes;
}

static json_t *capture_shelf(const ScriptShelf *shelf, GameError *error) {
    json_t *chunks = json_object();
    json_t *keys = shelf->keys(shelf->context);
    for (size_t i = 0; chunks && i < json_array_size(keys); i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        const void *bytes = NULL;
        size_t size = 0;
        const char *failure = shelf->get(shelf->context, key, &bytes, &size);
        if (failure) {
            game_fail(error, "save", "%s", failure);
            json_decref(chunks);
            chunks = NULL;
        } else {
            json_object_set_new(chunks, key, to_hex(bytes, size));
        }
    }
    json_decref(keys);
    return chunks;
}

json_t *moment_capture(Script *script, const ScriptShelf *shelf, const json_t *earlier, GameError *error) {
    size_t size = 0;
    const void *state = script_snapshot(script, &size);
    if (!state) {
        game_fail(error, "script-error", "%s", script_error(script));
        return NULL;
    }
    char digest[sizeof DIGITS];
    (void)snprintf(digest, sizeof digest, "%016" PRIx64, shelf->digest(shelf->context));
    json_t *chunks = field_equals(earlier, "shelf_digest", digest)
                         ? json_incref(json_object_get(earlier, "shelf"))
                         : capture_shelf(shelf, error);
    return chunks ? json_pack("{so so ss}", "state", to_hex(state, size), "shelf", chunks, "shelf_digest",
                              digest)
                  : NULL;
}

bool moment_fill_shelf(const json_t *moment, const ScriptShelf *shelf, GameError *error) {
    shelf->clear(shelf->context);
    json_t *chunks = json_object_get(moment, "shelf");
    for (void *at = json_object_iter(chunks); at; at = json_object_iter_next(chunks, at)) {
        size_t size = 0;
        void *bytes = from_hex(json_object_iter_value(at), &size, error);
        if (!bytes) {
            return false;
        }
        const char *failure = shelf->put(shelf->context, json_object_iter_key(at), bytes, size);
        free(bytes);
        if (failure) {
            return game_fail(error, "save", "%s", failure);
        }
    }
    return true;
}

void *moment_state(const json_t *moment, size_t *size, GameError *error) {
    return from_hex(json_object_get(moment, "state"), size, error);
}
