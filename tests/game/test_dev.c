/* Editing while playing. Each test runs without a save and with one, since their shelves differ. */
#include "game/dev.h"
#include "play.h"

#define REPLAY "run.replay"

static GameSaving saving;

static Game *open_dev(void) {
    GameOptions options = mine(saving);
    options.dev = true;
    options.record_path = REPLAY;
    return open_game(options);
}

/* Whatever was done to the game, its replay and its save lead to where it stands. */
static void close_and_check(Game *game) {
    const char *hash = hash_of(game);
    game_close(game);
    assert_string_equal(verify(REPLAY), hash);
    if (saving == GAME_SAVE_FILE) {
        assert_string_equal(play_and_close(mine(saving), ""), hash);
    }
}

static void an_edit_takes_effect_at_the_same_place(void **state) {
    (void)state;
    Game *game = open_dev();
    play(game, "dig down jump");
    const char *hash = hash_of(game);
    assert_false(game_dev_poll(game));
    edit_file(RULES, "DAMAGE = 1", "DAMAGE = 50");
    assert_true(game_dev_poll(game));
    assert_false(game_dev_poll(game));
    assert_null(game_dev_findings(game));
    assert_string_equal(hash_of(game), hash);
    play(game, "no up dig");
    assert_int_equal(fact(game, "hp"), 1000 - 1 - 50);
    close_and_check(game);
}

static void a_broken_edit_keeps_the_last_good_version(void **state) {
    (void)state;
    Game *game = open_dev();
    play(game, "down store");
    const char *const edits[][4] = {
        {RULES, "DAMAGE = 1", "DAMAGE = = 50", RULES ":1:"},
        {PLACES, "price = 1", "prise = 1", "did you mean"},
        {"packs/mine/pack.lua", "api = 1,", "api = 1", "pack.lua:"},
        {RULES, "return game.bag.gold", "return game.bag.gold.x", RULES ":"},
    };
    for (size_t i = 0; i < COUNT(edits); i++) {
        edit_file(edits[i][0], edits[i][1], edits[i][2]);
        assert_true(game_dev_poll(game));
        assert_contains(game_dev_findings(game), edits[i][3]);
        play(game, "leave dig store");
        edit_file(edits[i][0], edits[i][2], edits[i][1]);
        assert_true(game_dev_poll(game));
        assert_null(game_dev_findings(game));
    }
    assert_int_equal(fact(game, "hp"), 1000 - COUNT(edits));
    play(game, "leave up");
    close_and_check(game);
}

static void the_console_inspects_and_changes_the_game(void **state) {
    (void)state;
    Game *game = open_dev();
    play(game, "down");
    assert_true(game_dev_console(game, "game.state.depth"));
    assert_string_equal(game_step(game)->output, "2");
    assert_false(game_dev_console(game, "game.state.hp = 1; error('no')"));
    assert_int_equal(fact(game, "hp"), 1000);
    assert_true(game_dev_console(game, "game.state.hp = 5"));
    assert_true(game_dev_console(game, "open store"));
    play(game, "leave up dig");
    assert_int_equal(fact(game, "hp"), 4);
    close_and_check(game);
}

static void steps_are_taken_back_one_by_one(void **state) {
    (void)state;
    Game *game = open_dev();
    const char *const ids[] = {"dig", "down", "down", "dig", "up", "grave"};
    const char *hashes[COUNT(ids)];
    for (size_t i = 0; i < COUNT(ids); i++) {
        hashes[i] = hash_of(game);
        play(game, ids[i]);
    }
    edit_file(RULES, "DAMAGE = 1", "DAMAGE = 50");
    assert_true(game_dev_poll(game));
    for (size_t i = COUNT(ids); i-- > 0;) {
        assert_true(game_dev_back(game));
        assert_string_equal(hash_of(game), hashes[i]);
    }
    assert_false(game_dev_back(game));
    play(game, "down dig");
    assert_int_equal(fact(game, "hp"), 950);
    close_and_check(game);
}

static void dig_and_find(Game *game, int64_t expected) {
    int64_t gold = fact(game, "gold");
    play(game, "dig");
    assert_int_equal(fact(game, "gold") - gold, expected);
    assert_string_equal(verify(REPLAY), hash_of(game));
}

static void loaded_dice_keep_their_place_through_all_of_it(void **state) {
    (void)state;
    edit_file(RULES, "FLOOR_CELLS = 1000", "FLOOR_CELLS = 0");
    write_file("draws", "0/6\n1/6\n2/6\n3/6\n4/6\n5/6\n");
    GameOptions options = mine(saving);
    options.dev = true;
    options.record_path = REPLAY;
    options.draws_path = "draws";
    Game *game = open_game(options);
    dig_and_find(game, 1);
    assert_true(game_dev_console(game, "game.state.hp = 5"));
    dig_and_find(game, 2);
    assert_true(game_dev_back(game));
    dig_and_find(game, 2);
    edit_file(RULES, "DAMAGE = 1", "DAMAGE = 0");
    assert_true(game_dev_poll(game));
    dig_and_find(game, 3);
    assert_true(game_dev_console(game, "game:roll('1d6')"));
    dig_and_find(game, 5);
    close_and_check(game);
}

static void an_ordinary_game_has_none_of_this(void **state) {
    (void)state;
    Game *game = open_game(mine(saving));
    play(game, "dig");
    edit_file(RULES, "DAMAGE = 1", "DAMAGE = 50");
    assert_false(game_dev_poll(game));
    assert_false(game_dev_back(game));
    assert_false(game_dev_console(game, "gold 99"));
    assert_contains(game_step(game)->error, "--dev");
    game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_edit_takes_effect_at_the_same_place),
        scratch_test(a_broken_edit_keeps_the_last_good_version),
        scratch_test(the_console_inspects_and_changes_the_game),
        scratch_test(steps_are_taken_back_one_by_one),
        scratch_test(an_ordinary_game_has_none_of_this),
        scratch_test(loaded_dice_keep_their_place_through_all_of_it),
    };
    saving = GAME_SAVE_NOTHING;
    int failures = cmocka_run_group_tests_name("without a save", tests, NULL, NULL);
    saving = GAME_SAVE_FILE;
    return failures + cmocka_run_group_tests_name("with a save", tests, NULL, NULL);
}
