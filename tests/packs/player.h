/* Plays a pack through `cresset play --ui json`, in a temporary home that lasts for one test. */
#ifndef CRESSET_TESTS_PACKS_PLAYER_H
#define CRESSET_TESTS_PACKS_PLAYER_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    char home[64]; /* Also the current folder. */
    pid_t pid;
    FILE *requests;
    FILE *answers;
    json_t *answer; /* The latest. */
} Player;

/* cmocka fixtures; the state is a Player. */
int player_setup(void **state);
int player_teardown(void **state);
#define PLAYER_TEST(test) cmocka_unit_test_setup_teardown(test, player_setup, player_teardown)

/* Ends any game under way and starts a new process. `arguments` follow "play", and end with NULL. */
void player_start(Player *player, const char *const *arguments);

/* Sends an action, with a text value unless that is NULL. Gives the error, or NULL. */
const char *player_try(Player *player, const char *action, const char *value);

/* The same, but a refusal fails the test. */
void player_do(Player *player, const char *action, const char *value);

json_int_t player_fact(const Player *player, const char *name);

/* Fails unless the words are in the frame. Any run of spaces and line breaks counts as one space. */
void player_sees(const Player *player, const char *words);

/* The path of a pack's document. It lasts until the next call. */
const char *player_document(const char *pack, const char *name);

#endif
