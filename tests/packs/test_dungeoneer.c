/* Twelve games recorded from the original listing on a Commodore BASIC interpreter. Given the same draws and
 * keys, the pack must tell the same story, sentence for sentence. */
#include "player.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    Player *player;
    size_t heard; /* How many of the latest answer's messages have been matched. */
    const char *monster;
    size_t foes;
    int wave;
} Replay;

static int number(json_t *event, size_t index) {
    return (int)json_integer_value(json_array_get(event, index));
}

__attribute__((format(printf, 2, 3))) static void hear(Replay *replay, const char *format, ...) {
    char expected[128];
    va_list values;
    va_start(values, format);
    vsnprintf(expected, sizeof expected, format, values);
    va_end(values);
    expected[0] = (char)toupper(expected[0]);
    json_t *message = json_array_get(json_object_get(replay->player->answer, "messages"), replay->heard++);
    assert_string_equal(message ? json_string_value(message) : "(no more messages)", expected);
}

static void hear_no_more(const Replay *replay) {
    assert_int_equal(json_array_size(json_object_get(replay->player->answer, "messages")), replay->heard);
}

typedef struct {
    char text[32];
} Name;

static Name foe(const Replay *replay, int slot) {
    Name name;
    snprintf(name.text, sizeof name.text, replay->foes == 1 ? "the %s" : "%s %d", replay->monster, slot);
    return name;
}

static void check_wave(Replay *replay, json_t *event) {
    json_t *foes = json_array_get(event, 3);
    replay->wave = number(event, 1);
    replay->monster = json_string_value(json_array_get(event, 2));
    replay->foes = json_array_size(foes);
    hear(replay, replay->foes == 1 ? "Wave %d: one foe." : "Wave %d: %zu foes.", replay->wave, replay->foes);
    assert_int_equal(player_fact(replay->player, "wave"), replay->wave);
    for (size_t slot = 0; slot < replay->foes; slot++) {
        json_t *rolled = json_array_get(foes, slot);
        char words[64];
        snprintf(words, sizeof words, "atk %d def %d ", number(rolled, 0), number(rolled, 1));
        player_sees(replay->player, words);
        snprintf(words, sizeof words, " %d/%d ", number(rolled, 2), number(rolled, 2));
        player_sees(replay->player, words);
    }
}

static void check_blow(Replay *replay, json_t *event) {
    int from = number(event, 1);
    int damage = number(event, 3);
    if (from == 0) {
        hear(replay, damage > 0 ? "You hit %s for %d." : "You miss %s.", foe(replay, number(event, 2)).text,
             damage);
    } else {
        hear(replay, damage > 0 ? "%s hits you for %d." : "%s misses.", foe(replay, from).text, damage);
    }
}

/* In the original any key but a living slot's passes. Here it is refused, and only 0 passes. */
static void press(Replay *replay, const char *key, bool passes) {
    char action[16];
    snprintf(action, sizeof action, "attack:%s", key);
    hear_no_more(replay);
    if (passes) {
        assert_non_null(player_try(replay->player, action, NULL));
    }
    player_do(replay->player, passes ? "pass" : action, NULL);
    replay->heard = 0;
}

static bool is(json_t *event, const char *type) {
    return event && strcmp(json_string_value(json_array_get(event, 0)), type) == 0;
}

static void follow(Player *player, json_t *events) {
    Replay replay = {.player = player};
    int hp = 100;
    int gold = 0;
    for (size_t index = 0; index < json_array_size(events); index++) {
        json_t *event = json_array_get(events, index);
        if (is(event, "wave")) {
            check_wave(&replay, event);
        } else if (is(event, "key")) {
            assert_int_equal(player_fact(player, "hp"), hp);
            assert_int_equal(player_fact(player, "gold"), gold);
            press(&replay, json_string_value(json_array_get(event, 1)),
                  is(json_array_get(events, index + 1), "pass"));
        } else if (is(event, "pass")) {
            hear(&replay, "You let the moment pass.");
        } else if (is(event, "attack")) {
            check_blow(&replay, event);
            hp = number(event, 2) == 0 ? number(event, 4) : hp;
        } else if (is(event, "death")) {
            hear(&replay, number(event, 1) == 0 ? "You die." : "%s dies.",
                 foe(&replay, number(event, 1)).text);
        } else if (is(event, "loot")) {
            hear(&replay, number(event, 1) == 1 ? "You loot one coin." : "You loot %d coins.",
                 number(event, 1));
            gold = number(event, 2);
        } else {
            assert_true(is(event, "heal"));
            hear(&replay, "You rest and regain %d hp.", number(event, 1));
            hp = number(event, 2);
        }
    }
    hear_no_more(&replay);
}

static void replay_game(Player *player, json_t *game) {
    json_t *draws = json_object_get(game, "draws");
    json_t *end = json_object_get(game, "end");
    bool won = strcmp(json_string_value(json_object_get(end, "result")), "won") == 0;

    /* A lost game was recorded with one draw that nothing used. Without it, a draw too many is an error. */
    FILE *file = fopen("draws.txt", "w");
    assert_non_null(file);
    for (size_t index = 0; index < json_array_size(draws) - (won ? 0 : 1); index++) {
        fprintf(file, "%d/%d\n", number(draws, index), (int)json_integer_value(json_object_get(game, "den")));
    }
    fclose(file);

    player_start(player, (const char *[]){"dataer-ror", "--no-save", "--start", "classic", "--draws",
                                          "draws.txt", NULL});
    follow(player, json_object_get(game, "events"));
    assert_string_equal(json_string_value(json_object_get(player->answer, "outcome")), won ? "won" : "lost");
    assert_int_equal(json_array_size(json_object_get(player->answer, "actions")), 0);
    assert_int_equal(player_fact(player, "hp"), json_integer_value(json_object_get(end, "hp")));
    assert_int_equal(player_fact(player, "gold"), json_integer_value(json_object_get(end, "gold")));
    assert_int_equal(player_fact(player, "wave"), json_integer_value(json_object_get(end, "wave")));
    player_sees(player, won ? "?OUT OF DATA ERROR IN 1" : "You die with");
}

static void recorded_games_replay_blow_for_blow(void **state) {
    json_t *file = json_load_file(SOURCE_DIR "/tests/packs/data/dungeoneer-games.json", 0, NULL);
    json_t *games = json_object_get(file, "games");
    assert_int_equal(json_array_size(games), 12);
    for (size_t index = 0; index < json_array_size(games); index++) {
        json_t *game = json_array_get(games, index);
        print_message("%s\n", json_string_value(json_object_get(game, "id")));
        replay_game(*state, game);
    }
    json_decref(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(recorded_games_replay_blow_for_blow)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
