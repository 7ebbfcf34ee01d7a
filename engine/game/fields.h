/* Reading and making the members of JSON objects. A member that is absent or mistyped reads as nothing. */
#ifndef CRESSET_GAME_FIELDS_H
#define CRESSET_GAME_FIELDS_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline const char *field_string(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static inline const char *field_text(const json_t *object, const char *key) {
    const char *text = field_string(object, key);
    return text ? text : "";
}

static inline bool field_equals(const json_t *object, const char *key, const char *text) {
    return strcmp(field_text(object, key), text) == 0;
}

static inline int64_t field_integer(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline bool field_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

/* Gives `to` the member of `from`, if there is one. */
static inline void field_copy(json_t *to, const json_t *from, const char *key) {
    json_t *value = json_object_get(from, key);
    if (value && !json_is_null(value)) {
        json_object_set(to, key, value);
    }
}

#endif
