/* A bot's game that is saved at every prompt, and resumed in fresh VMs, has the hashes of the unbroken game.
 * Each resuming loads the packs again, so a long game is resumed at RESUMES prompts spread over it, unless
 * the argument is --every-prompt. */
#include "game/fields.h"
#include "game/playback.h"
#include "game/tool.h"
#include "play.h"
#include "script/script.h"

enum { SEED = 7, RESUMES = 40, LEAST_MOVES = 10 };

extern const ScriptModule test_modules[];

static bool at_every_prompt;

static json_t *let_bot_play(const GameOptions *options, const char *bot, int most) {
    GameError error;
    Game *tool = game_open_tool(test_modules, &error);
    json_t *request = json_pack("{ss ss* ss* ss si si}", "pack", options->pack, "with",
                                options->with ? options->with[0] : NULL, "start", options->start, "bot", bot,
                                "seed", SEED, "most", most);
    json_t *played = game_call(tool, "test.bot", "play", request, &error);
    game_close(tool);
    if (!played) {
        fail_msg("%s", error.message);
    }
    return played;
}

static void assert_same_prompt(const Game *a, const Game *b) {
    assert_string_equal(game_step(a)->hash, game_step(b)->hash);
    const char *const same[] = {"turn", "screen", "actions", "facts"};
    for (size_t i = 0; i < COUNT(same); i++) {
        assert_true(json_equal(json_object_get(game_step(a)->json, same[i]),
                               json_object_get(game_step(b)->json, same[i])));
    }
}

static void check_resuming(GameOptions options, const char *bot, int most) {
    json_t *moves = let_bot_play(&options, bot, most);
    size_t count = json_array_size(moves);
    assert_true(count >= LEAST_MOVES);
    size_t stride = at_every_prompt ? 1 : (count + RESUMES - 1) / RESUMES;

    options.has_seed = true;
    options.seed = SEED;
    /* Each game has documents of its own: this one in memory, the other on disk. */
    Game *unbroken = open_game(options);
    options.saving = GAME_SAVE_FILE;
    options.save_path = SAVE;
    Game *saved = open_game(options);
    for (size_t i = 0; i < count; i++) {
        const json_t *move = json_array_get(moves, i);
        assert_true(game_act_json(unbroken, field_text(move, "id"), json_object_get(move, "value")));
        assert_true(game_act_json(saved, field_text(move, "id"), json_object_get(move, "value")));
        if ((count - 1 - i) % stride == 0) {
            game_close(saved);
            saved = open_game(options);
            assert_true(game_info(saved).resumed);
        }
        assert_same_prompt(saved, unbroken);
    }
    print_message("%zu actions, resumed after every %zu\n", count, stride);
    game_close(saved);

    GameError error;
    assert_true(game_export_replay(SAVE, "run.replay", &error));
    assert_string_equal(verify("run.replay"), hash_of(unbroken));
    game_close(unbroken);
    json_decref(moves);
}

static void dataer_ror_from_its_title(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "dataer-ror"}, "curious", 400);
}

static void dataer_ror_classic(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "dataer-ror", .start = "classic"}, "strongest", 400);
}

static void berlin_lite(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "berlin-lite", .start = "crawl"}, "careful",
                   at_every_prompt ? 5000 : 600);
}

static void apprentice(void **state) {
    (void)state;
    check_resuming((GameOptions){.pack = "apprentice"}, "curious", 300);
}

static void an_addon(void **state) {
    (void)state;
    const char *with[] = {SOURCE_DIR "/examples/ghosts"};
    check_resuming((GameOptions){.pack = SOURCE_DIR "/examples/cellar", .with = with, .with_count = 1},
                   "first", 400);
}

int main(int argc, char **argv) {
    at_every_prompt = argc > 1 && strcmp(argv[1], "--every-prompt") == 0;
    const struct CMUnitTest tests[] = {
        scratch_test(dataer_ror_from_its_title),
        scratch_test(dataer_ror_classic),
        scratch_test(berlin_lite),
        scratch_test(apprentice),
        scratch_test(an_addon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
