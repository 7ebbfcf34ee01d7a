/* A folder of its own for each test, which is also its home. It starts with copies of the fixture packs, in
 * packs/, and has a space and non-ASCII letters in its path. Every helper fails the test if it cannot do its
 * job. */
#ifndef CRESSET_TESTS_GAME_SCRATCH_H
#define CRESSET_TESTS_GAME_SCRATCH_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

#define FIXTURES SOURCE_DIR "/tests/game/fixtures"
#define USER_FILES "data/cresset"
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)
#define COUNT(array) (sizeof(array) / sizeof *(array))

int scratch_enter(void **state);
int scratch_leave(void **state);

/* The text lasts until the test ends, as does that of read_file. */
__attribute__((format(printf, 1, 2), returns_nonnull)) char *format(const char *pattern, ...);

/* `size` may be NULL. A NUL follows the bytes. */
char *read_file(const char *path, size_t *size);
void write_bytes(const char *path, const void *bytes, size_t size);
void write_file(const char *path, const char *text);
void copy_file(const char *from, const char *to);
/* Replaces the first `old`, which must be there. */
void edit_file(const char *path, const char *old, const char *replacement);
void remove_tree(const char *path);

bool file_exists(const char *path);
uint64_t file_digest(const char *path);
/* How many paths match a glob; hidden ones too. `first` may be NULL. */
size_t find_files(const char *pattern, const char **first);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
