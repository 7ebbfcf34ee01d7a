/* Lua seeds its string hashes from addresses and the clock, so only separate processes can show this. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static void play(char *output, size_t size) {
    FILE *game = popen("'" BIN_DIR "/../tests/cresset-lua' '" SOURCE_DIR "/tests/script/spawn.lua'", "r");
    assert_non_null(game);
    output[fread(output, 1, size - 1, game)] = '\0';
    assert_int_equal(pclose(game), 0);
}

static void spawning_by_pairs_and_sorting_ties_give_one_game(void **state) {
    (void)state;
    char first[256];
    play(first, sizeof first);
    assert_non_null(strstr(first, "bat orc rat"));
    for (int process = 0; process < 8; process++) {
        char other[sizeof first];
        play(other, sizeof other);
        assert_string_equal(other, first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(spawning_by_pairs_and_sorting_ties_give_one_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
