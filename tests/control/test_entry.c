#include "player.h"

static void text_is_typed_straight_into_a_field(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f");
    type(&player, "Влад? é龍");
    press(&player, "backspace kp7 enter");
    assert_string_equal(text_fact(player.game, "name"), "Влад? é7");
    player_leave(&player);
}

static void an_untouched_field_sends_its_default(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f enter");
    assert_string_equal(text_fact(player.game, "name"), "Nobody");
    player_leave(&player);
}

static void pasted_text_loses_its_control_codes(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f");
    control_paste(player.control, "one\ntwo\x1b");
    press(&player, "enter");
    assert_string_equal(text_fact(player.game, "name"), "one two");
    player_leave(&player);
}

static void a_refused_number_stays_to_be_corrected(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "a 4 x enter");
    assert_sees(&player, "Type a whole number.");
    press(&player, "backspace 0 0 enter");
    assert_sees(&player, "120");
    press(&player, "backspace enter");
    assert_int_equal(number_fact(player.game, "age"), 40);
    player_leave(&player);
}

static void escape_abandons_a_value(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "a 4 escape 1");
    assert_int_equal(number_fact(player.game, "age"), 0);
    assert_string_equal(text_fact(player.game, "picked"), "apple");
    player_leave(&player);
}

static void a_pad_types_on_the_screen(void **state) {
    (void)state;
    Player player = player_in_yard();
    pad(&player, "2222AA");
    assert_sees(&player, "Shift");
    pad(&player, "2LAL6AAXY8AS");
    assert_string_equal(text_fact(player.game, "name"), "Ab 2");
    player_leave(&player);
}

static void a_mouse_types_on_the_screen(void **state) {
    (void)state;
    Player player = player_in_yard();
    click_words(&player, "Give your age");
    click_words(&player, "  7  ");
    click_words(&player, "  0");
    click_words(&player, "Done");
    assert_int_equal(number_fact(player.game, "age"), 70);
    player_leave(&player);
}

static void a_full_field_says_so(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f");
    for (int i = 0; i < 2100; i++) {
        type(&player, "é");
    }
    assert_sees(&player, "at most 4095 bytes");
    player_leave(&player);
}

static void a_field_is_edited_anywhere(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f");
    type(&player, "xВ龍д");
    press(&player, "left left");
    assert_true(find_words(screen_of(&player), "龍")->flags & CELL_CARET);
    press(&player, "delete л а home left backspace delete end right delete ! enter");
    assert_string_equal(text_fact(player.game, "name"), "Влад!");
    press(&player, "f left left left s enter");
    assert_string_equal(text_fact(player.game, "name"), "Nobsody");
    player_leave(&player);
}

static void a_long_field_slides_to_show_the_caret(void **state) {
    (void)state;
    Player player = player_in_yard();
    press(&player, "f");
    type(&player, "first");
    hold(&player, "-", 200);
    type(&player, "last");
    assert_sees(&player, "-last");
    press(&player, "home");
    assert_sees(&player, "first-");
    player_leave(&player);
}

static void the_keyboard_on_the_screen_has_other_alphabets(void **state) {
    (void)state;
    Player player = player_in_yard();
    click_words(&player, "Sign the form");
    click_words(&player, "Your name");
    static const char *const CLICKS[] = {"àéñ", " ë ", "αβγ", " λ ", "абв", "Shift", "←", " Ж ", "Done"};
    for (size_t i = 0; i < sizeof CLICKS / sizeof *CLICKS; i++) {
        click_words(&player, CLICKS[i]);
    }
    assert_string_equal(text_fact(player.game, "name"), "ëЖλ");
    player_leave(&player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(text_is_typed_straight_into_a_field),
        SCRATCH_TEST(an_untouched_field_sends_its_default),
        SCRATCH_TEST(pasted_text_loses_its_control_codes),
        SCRATCH_TEST(a_refused_number_stays_to_be_corrected),
        SCRATCH_TEST(escape_abandons_a_value),
        SCRATCH_TEST(a_pad_types_on_the_screen),
        SCRATCH_TEST(a_mouse_types_on_the_screen),
        SCRATCH_TEST(a_full_field_says_so),
        SCRATCH_TEST(a_field_is_edited_anywhere),
        SCRATCH_TEST(a_long_field_slides_to_show_the_caret),
        SCRATCH_TEST(the_keyboard_on_the_screen_has_other_alphabets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
