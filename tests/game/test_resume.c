/* Saving at every prompt changes nothing, for every pack that comes with the engine. */
#include "game/playback.h"
#include "play.h"

static void check_resuming(GameOptions options, int prompts) {
    options.has_seed = true;
    options.seed = 7;
    options.save_path = SAVE;
    /* Each game has documents of its own: this one in memory, the other on disk. */
    options.saving = GAME_SAVE_NOTHING;
    Game *unbroken = open_game(options);
    options.saving = GAME_SAVE_FILE;
    Rng choices = rng_seeded(7, "", 0);
    Rng same_choices = choices;
    for (int prompt = 0; prompt < prompts; prompt++) {
        Game *resumed = open_game(options);
        assert_int_equal(game_info(resumed).resumed, prompt > 0);
        assert_string_equal(hash_of(resumed), hash_of(unbroken));
        const char *const same[] = {"turn", "screen", "actions", "facts"};
        for (size_t i = 0; i < COUNT(same); i++) {
            assert_true(json_equal(json_object_get(game_step(resumed)->json, same[i]),
                                   json_object_get(game_step(unbroken)->json, same[i])));
        }
        play_at_random(unbroken, &choices);
        play_at_random(resumed, &same_choices);
        assert_string_equal(hash_of(resumed), hash_of(unbroken));
        game_close(resumed);
    }
    GameError error;
    assert_true(game_export_replay(SAVE, "run.replay", &error));
    assert_string_equal(verify("run.replay"), hash_of(unbroken));
    game_close(unbroken);
}

static void the_fixture_with_its_addon(void **state) {
    (void)state;
    const char *with[] = {"packs/charm"};
    check_resuming((GameOptions){.pack = "packs/mine", .with = with, .with_count = 1}, 100);
}

static void dataer_ror_from_its_title(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "dataer-ror"}, 80);
}

static void dataer_ror_in_the_cave(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "dataer-ror", .start = "classic"}, 40);
}

static void berlin_lite(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "berlin-lite", .start = "crawl"}, 80);
}

static void apprentice(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "apprentice"}, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_fixture_with_its_addon),
        scratch_test(dataer_ror_from_its_title),
        scratch_test(dataer_ror_in_the_cave),
        scratch_test(berlin_lite),
        scratch_test(apprentice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
