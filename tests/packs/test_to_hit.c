/* Apprentice's attack tables against a transcription of the first-edition ones. */
#include "player.h"

#include <stdlib.h>
#include <string.h>

enum { ARMOUR_CLASSES = 21 };

static void check_level(Player *player, const char *level, const long rolls[ARMOUR_CLASSES]) {
    player_do(player, "level", level);
    for (int column = 0; column < ARMOUR_CLASSES; column++) {
        char cell[48];
        snprintf(cell, sizeof cell, "AC %d: %ld ", 10 - column, rolls[column]);
        player_sees(player, cell);
    }
}

static void check_row(Player *player, char *row) {
    char *group = strsep(&row, ",");
    long from = strtol(strsep(&row, ","), NULL, 10);
    long to = strtol(strsep(&row, ","), NULL, 10);
    long rolls[ARMOUR_CLASSES];
    for (int column = 0; column < ARMOUR_CLASSES; column++) {
        assert_non_null(row);
        rolls[column] = strtol(strsep(&row, ","), NULL, 10);
    }

    /* "monster_1-1" is the monster table's row for those hit dice. */
    char words[32];
    snprintf(words, sizeof words, "table:%s", strsep(&group, "_"));
    player_do(player, words, NULL);
    if (group) {
        check_level(player, group, rolls);
        return;
    }
    for (long level = from; level <= to; level++) {
        snprintf(words, sizeof words, "%ld", level);
        check_level(player, words, rolls);
    }
}

static void every_cell_is_matched(void **state) {
    Player *player = *state;
    player_start(player, (const char *[]){"apprentice", "--no-save", NULL});
    player_do(player, "tables", NULL);
    FILE *file = fopen(SOURCE_DIR "/tests/packs/data/to-hit.csv", "r");
    assert_non_null(file);
    char row[256];
    int rows = 0;
    assert_non_null(fgets(row, sizeof row, file));
    for (; fgets(row, sizeof row, file); rows++) {
        check_row(player, row);
    }
    fclose(file);
    assert_int_equal(rows, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(every_cell_is_matched)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
