/* Each bundled pack is played with one device alone. A twin game takes the same actions directly, and the
 * two must agree after each. */
#include "player.h"

#include "core/rng.h"
#include "ui/control/model/stack.h"
#include "ui/control/show/keyboard.h"
#include "ui/control/steer/page.h"

#include <string.h>

typedef enum { BY_KEYS, BY_MOUSE, BY_PAD } Hands;

enum { MOST_PRESSES = 300, MOST_TURNS = 4000 };

static void use(const Player *player, Hands hands, const char *keys, const char *buttons) {
    if (hands == BY_PAD) {
        pad(player, buttons);
    } else {
        press(player, keys);
    }
}

static bool click_where(const Player *player, Hit wanted) {
    const Frame *frame = screen_of(player);
    for (int i = 0; i < frame->width * frame->height; i++) {
        if (memcmp(&frame->cells[i].hit, &wanted, sizeof wanted) == 0) {
            control_click(player->control, wanted);
            return true;
        }
    }
    return false;
}

static int listed_as(const Player *player, int action) {
    const View *list = stack_top(player->control)->built;
    assert_non_null(list);
    for (int i = 0; i < list->action_count; i++) {
        if (page_item(list->actions[i].id, "do") == action) {
            return i;
        }
    }
    fail_msg("action %d is not in the list of all actions", action);
    return -1;
}

static void choose_by_mouse(const Player *player, int action) {
    if (click_where(player, (Hit){.kind = HIT_ACTION, .index = action})) {
        return;
    }
    click_words(player, "Menu");
    click_words(player, "All actions");
    for (int turns = 0; !click_where(player, (Hit){.kind = HIT_ACTION, .index = listed_as(player, action)});
         turns++) {
        assert_true(turns < MOST_PRESSES);
        control_scroll(player->control, screen_of(player)->page + 1 < screen_of(player)->pages &&
                                                turns >= screen_of(player)->pages
                                            ? 1
                                            : -1);
    }
}

/* By the action's own key, or by the d-pad. False if it has neither. */
static bool choose_directly(const Player *player, Hands hands, const GameAction *action) {
    for (size_t i = 0; i < action->key_count && game_view(player->game)->map; i++) {
        if (hands == BY_KEYS ||
            (strncmp(action->keys[i], "kp", 2) == 0 && strchr("2468", action->keys[i][2]))) {
            use(player, hands, action->keys[i], hands == BY_PAD ? action->keys[i] + 2 : "");
            return true;
        }
    }
    return false;
}

/* By the focus where the arrows move one, and else from the list of all actions. */
static void choose_by_focus(const Player *player, Hands hands, int action) {
    Control *control = player->control;
    bool reached = false;
    for (int i = 0;
         !game_view(player->game)->map && i < game_view(player->game)->action_count + 4 && !reached; i++) {
        use(player, hands, "down", "2");
        reached = stack_top(control)->focus == action && stack_top(control)->focus_moved;
    }
    if (!reached) {
        use(player, hands, "f2", "Y");
        for (int i = 0; stack_top(control)->focus != listed_as(player, action); i++) {
            assert_true(i < MOST_PRESSES);
            use(player, hands, "down", "2");
        }
    }
    if (hands == BY_PAD || !control->entry.active) {
        use(player, hands, "enter", "A");
    }
}

/* Gives the value "2" or the cell that the cursor starts on, which all three can reach in the same way. */
static GameValue give_value(const Player *player, Hands hands, GameTakes takes) {
    Control *control = player->control;
    GameValue value = {takes, "2", 2, control->cursor.cell.x, control->cursor.cell.y};
    if (takes == GAME_TAKES_CELL && hands == BY_MOUSE) {
        control_click(control, hit_of_map_cell(player, value.x, value.y));
    } else if (takes == GAME_TAKES_CELL) {
        use(player, hands, "enter", "A");
    } else if (hands == BY_MOUSE) {
        assert_true(click_where(player, (Hit){.kind = HIT_EXTRA, .index = KEYBOARD_FIRST_HIT + 1}));
        click_words(player, "Done");
    } else {
        use(player, hands, "2 enter", "6AS");
    }
    return value;
}

/* Mostly presses on, so that a game comes to an end. */
static int pick_action(const GameStep *step, Rng *rng) {
    static const char *const EAGER[] = {"attack:", "descend", "explore"};
    for (size_t eager = 0; eager < sizeof EAGER / sizeof *EAGER; eager++) {
        for (size_t i = 0; i < step->action_count; i++) {
            if (step->actions[i].enabled && strstr(step->actions[i].id, EAGER[eager]) && rng_below(rng, 4)) {
                return (int)i;
            }
        }
    }
    for (;;) {
        size_t i = rng_below(rng, step->action_count);
        if (step->actions[i].enabled) {
            return (int)i;
        }
    }
}

static void take_turn(const Player *player, Hands hands, Game *twin, Rng *rng) {
    int action = pick_action(game_step(twin), rng);
    GameAction offered = game_step(twin)->actions[action];
    char id[PAGE_ID_SIZE];
    snprintf(id, sizeof id, "%s", offered.id);
    if (hands == BY_MOUSE) {
        choose_by_mouse(player, action);
    } else if (game_step(twin)->turn % 4 == 0 || !choose_directly(player, hands, &offered)) {
        choose_by_focus(player, hands, action);
    }
    GameValue value = {0};
    if (offered.takes != GAME_TAKES_NOTHING) {
        value = give_value(player, hands, offered.takes);
    }
    if (!game_act(twin, id, value.kind ? &value : NULL)) {
        assert_string_equal(game_step(player->game)->error, game_step(twin)->error);
        page_close_dialogs(player->control);
        page_refresh(player->control);
    }
    assert_string_equal(game_step(player->game)->hash, game_step(twin)->hash);
}

/* Gives the outcome, which is the same for all three devices: 'w', 'l', or 0 for none. */
static char play(const char *pack, uint64_t seed, int most_turns) {
    char outcome = 0;
    for (Hands hands = BY_KEYS; hands <= BY_PAD; hands++) {
        GameOptions options = {.pack = pack, .has_seed = true, .seed = seed};
        Player player = player_sit(must_open_game(&options));
        Game *twin = must_open_game(&options);
        Rng rng = rng_seeded(seed, "", 0);
        for (int turn = 0; turn < most_turns && !game_step(twin)->over; turn++) {
            take_turn(&player, hands, twin, &rng);
        }
        const char *ended = game_step(player.game)->outcome ? game_step(player.game)->outcome : "";
        assert_true(hands == BY_KEYS || ended[0] == outcome);
        outcome = ended[0];
        game_close(twin);
        player_leave(&player);
    }
    return outcome;
}

/* The first seed with which these picks lead to that outcome, in a pack whose actions take no values. */
static uint64_t seed_for(const char *pack, const char *outcome) {
    for (uint64_t seed = 0; seed < 500; seed++) {
        Game *game = must_open_game(&(GameOptions){.pack = pack, .has_seed = true, .seed = seed});
        Rng rng = rng_seeded(seed, "", 0);
        for (int turn = 0; turn < MOST_TURNS && !game_step(game)->over; turn++) {
            char id[PAGE_ID_SIZE];
            snprintf(id, sizeof id, "%s", game_step(game)->actions[pick_action(game_step(game), &rng)].id);
            game_act(game, id, NULL);
        }
        bool found = game_step(game)->outcome && strcmp(game_step(game)->outcome, outcome) == 0;
        game_close(game);
        if (found) {
            return seed;
        }
    }
    fail_msg("no run of %s was %s", pack, outcome);
    return 0;
}

static void the_gauntlet_is_won_and_lost(void **state) {
    (void)state;
    assert_int_equal(play("dataer-ror", seed_for("dataer-ror", "won"), MOST_TURNS), 'w');
    assert_int_equal(play("dataer-ror", seed_for("dataer-ror", "lost"), MOST_TURNS), 'l');
}

static void the_crawl_is_played_to_an_end(void **state) {
    (void)state;
    assert_int_not_equal(play("berlin-lite", 1, MOST_TURNS), 0);
}

static void the_apprentice_is_worked_by_each_device(void **state) {
    (void)state;
    play("apprentice", 1, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_gauntlet_is_won_and_lost),
        SCRATCH_TEST(the_crawl_is_played_to_an_end),
        SCRATCH_TEST(the_apprentice_is_worked_by_each_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
