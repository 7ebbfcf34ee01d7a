/* A killed process loses at most the action in flight. */
#include "engine.h"

#include <signal.h>

enum { KILLS = 200, BURST = 6, LONGEST_PAUSE_US = 1500 };

static const char *const CYCLE[] = {"dig", "down", "deposit", "down", "dig", "up", "withdraw"};

static const char *action_at(int64_t turn) {
    return CYCLE[turn % (int64_t)COUNT(CYCLE)];
}

static void kill_engine(Engine *engine) {
    assert_int_equal(kill(engine->pid, SIGKILL), 0);
    assert_int_equal(engine_finish(engine), 128 + SIGKILL);
}

/* Gives the last turn that was answered. */
static int64_t kill_during_a_burst(Engine *engine, Rng *rng) {
    int64_t turn = field_integer(engine->answer, "turn");
    for (int i = 0; i < BURST; i++) {
        engine_send(engine, format("{\"do\": \"%s\"}", action_at(turn + i)));
    }
    for (uint64_t awaited = rng_below(rng, BURST / 2); awaited > 0; awaited--) {
        assert_non_null(engine_read(engine));
    }
    usleep((useconds_t)rng_below(rng, LONGEST_PAUSE_US));
    assert_int_equal(kill(engine->pid, SIGKILL), 0);
    while (engine_read(engine)) {
        assert_null(field_string(engine->answer, "error"));
    }
    turn = field_integer(engine->answer, "turn");
    kill_engine(engine);
    return turn;
}

/* The game moves gold through a document, so its hash also shows whether that kept in step with the save. */
static void kills_at_random_moments_lose_nothing_answered(void **state) {
    (void)state;
    Game *unbroken = open_game(mine(GAME_SAVE_NOTHING));
    Rng rng = rng_seeded(4, "", 0);
    int64_t answered = 0;
    for (int kills = 0; kills <= KILLS; kills++) {
        Engine engine = engine_play("packs/mine --seed 1 --save " SAVE);
        int64_t turn = field_integer(engine.answer, "turn");
        assert_in_range(turn, answered, answered + 1);
        while (game_step(unbroken)->turn < turn) {
            play(unbroken, action_at(game_step(unbroken)->turn));
        }
        assert_string_equal(engine_hash(&engine), hash_of(unbroken));
        if (kills < KILLS) {
            answered = kill_during_a_burst(&engine, &rng);
        } else {
            assert_int_equal(engine_finish(&engine), 0);
        }
    }
    assert_true(answered >= KILLS / 2);
    cresset(0, "export " SAVE " run.replay");
    assert_string_equal(verify("run.replay"), hash_of(unbroken));
    game_close(unbroken);
}

static void a_killed_run_resumes_under_new_rules_with_its_past_intact(void **state) {
    (void)state;
    Engine engine = engine_play("packs/mine --save " SAVE);
    engine_do(&engine, "dig dig down");
    const char *hash = engine_hash(&engine);
    kill_engine(&engine);
    edit_file(RULES, "DAMAGE = 1", "DAMAGE = 50");
    edit_file(RULES, "ROCK = \"#\"", "ROCK = \"%\"");

    engine = engine_play("packs/mine --save " SAVE);
    assert_string_equal(engine_hash(&engine), hash);
    assert_string_equal(field_text(json_object_get(engine_do(&engine, "up dig"), "facts"), "rock"), "#");
    assert_int_equal(engine_fact(&engine, "hp"), 1000 - 2 - 50);
    assert_string_equal(field_text(json_object_get(engine_do(&engine, "down down"), "facts"), "rock"), "%");
    assert_int_equal(engine_finish(&engine), 0);
}

static void a_killed_save_that_cannot_be_resumed_keeps_both_its_files(void **state) {
    (void)state;
    Engine engine = engine_play("packs/mine --with packs/charm --save " SAVE);
    engine_do(&engine, "dig down");
    kill_engine(&engine);
    remove_tree("packs/charm");
    uint64_t main_file = file_digest(SAVE);
    uint64_t journal = file_digest(SAVE "-wal");
    assert_contains(cresset(1, "play packs/mine --ui json --save " SAVE), "charm");
    assert_int_equal(file_digest(SAVE), main_file);
    assert_int_equal(file_digest(SAVE "-wal"), journal);
}

static void the_journal_of_a_deleted_save_does_not_haunt_a_new_one(void **state) {
    (void)state;
    Engine engine = engine_play("packs/mine --save " SAVE);
    engine_do(&engine, "dig down");
    kill_engine(&engine);
    assert_int_equal(unlink(SAVE), 0);
    const char *hash = play_and_close(mine(GAME_SAVE_FILE), "");
    assert_string_equal(play_and_close(mine(GAME_SAVE_FILE), ""), hash);
}

static void a_polite_signal_closes_the_save(void **state) {
    (void)state;
    Engine engine = engine_play("packs/mine --save " SAVE);
    engine_do(&engine, "dig");
    assert_int_equal(kill(engine.pid, SIGTERM), 0);
    assert_null(engine_read(&engine));
    assert_int_equal(engine_finish(&engine), 0);
    assert_int_equal(find_files(SAVE "*", NULL), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(kills_at_random_moments_lose_nothing_answered),
        scratch_test(a_killed_run_resumes_under_new_rules_with_its_past_intact),
        scratch_test(a_killed_save_that_cannot_be_resumed_keeps_both_its_files),
        scratch_test(the_journal_of_a_deleted_save_does_not_haunt_a_new_one),
        scratch_test(a_polite_signal_closes_the_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
