/* Random views at random sizes. Each letter of a view is a different character, so that every one of them can
 * be looked for. */
#include "scenes.h"

#include "core/rng.h"
#include "view/text.h"

#include <string.h>
#include <utf8proc.h>

/* Wide letters are ideographs; narrow ones are from a private plane. */
enum { NARROW = 0xf0000, WIDE = 0x4e00, MOST_LETTERS = 20000 };

typedef struct {
    Rng rng;
    View *view;
    int letters;
} Maker;

static int below(Maker *maker, int bound) {
    return (int)rng_below(&maker->rng, (uint64_t)bound);
}

static const char *words(Maker *maker, int longest) {
    static const char *const LITTER[] = {" ", " ", " ", " ", "-", "\033", "\t", "\xff", "\u0301", "\n"};
    int length = 1 + below(maker, longest);
    char *text = view_alloc(maker->view, (size_t)length * 8 + 1);
    char *end = text;
    for (int i = 0; i < length && maker->letters < MOST_LETTERS; i++) {
        int letter = (below(maker, 8) ? NARROW : WIDE) + maker->letters++;
        end += utf8proc_encode_char(letter, (utf8proc_uint8_t *)end);
        end = stpcpy(end, below(maker, 6) ? "" : LITTER[below(maker, 10)]);
    }
    return text;
}

static const char *maybe_words(Maker *maker, int longest) {
    return below(maker, 2) ? words(maker, longest) : NULL;
}

static void add_rows(Maker *maker, ViewBlock *block) {
    View *view = maker->view;
    for (int count = below(maker, 12); count > 0; count--) {
        int action = -1;
        if (block->kind == BLOCK_MENU) {
            action = view_add_action(view, "id", "", below(maker, 2) ? "enter" : "1");
            view->actions[action].reason = below(maker, 4) ? NULL : words(maker, 30);
        }
        ViewRow *row = view_add_row(view, block, action, words(maker, below(maker, 4) ? 12 : 90));
        row->fresh = true;
        if (block->kind != BLOCK_LOG) {
            row->detail = below(maker, 4) ? NULL : words(maker, 60);
            row->value = maybe_words(maker, below(maker, 4) ? 5 : 40);
            row->max = below(maker, 2) * 10;
            row->amount = below(maker, 14) - 2;
        }
    }
}

static void make_view(Maker *maker) {
    static const BlockKind KINDS[] = {BLOCK_TEXT, BLOCK_TEXT, BLOCK_MENU, BLOCK_STATS, BLOCK_LOG};
    View *view = maker->view = view_new();
    maker->letters = 0;
    view->title = maybe_words(maker, below(maker, 8) ? 20 : 900);
    for (int count = below(maker, 7); count > 0; count--) {
        ViewBlock *block = view_add_block(view, KINDS[below(maker, 5)], NULL);
        block->side = below(maker, 3) == 0;
        block->center = below(maker, 4) == 0;
        block->title = block->kind == BLOCK_LOG ? NULL : maybe_words(maker, 40);
        if (block->kind == BLOCK_TEXT) {
            block->text = words(maker, 900);
        } else {
            add_rows(maker, block);
        }
    }
}

static void check_cells(const Frame *frame, bool *seen) {
    for (int i = 0; i < frame->width * frame->height; i++) {
        const Cell *cell = &frame->cells[i];
        bool after_wide = i % frame->width > 0 && text_glyph_width(cell[-1].glyph) == 2;
        assert_int_equal(after_wide, (cell->flags & CELL_TAIL) != 0);
        assert_true(after_wide || (cell->glyph >= ' ' && text_glyph_width(cell->glyph) > 0));
        assert_false(i % frame->width == frame->width - 1 && text_glyph_width(cell->glyph) == 2);
        uint32_t letter = cell->glyph - (cell->glyph >= NARROW ? NARROW : WIDE);
        if (letter < MOST_LETTERS) {
            seen[letter] = true;
        }
    }
}

/* Lays out every page, and gives how many letters are on none. */
static int count_lost(const Maker *maker, int width, int height) {
    bool seen[MOST_LETTERS] = {false};
    for (int page = 0, pages = 1; page < pages; page++) {
        Frame *frame = lay_out(maker->view, width, height, page);
        pages = width >= LAYOUT_MIN_WIDTH ? frame->pages : 1;
        assert_int_equal(frame->target_count, maker->view->action_count);
        check_cells(frame, seen);
        frame_free(frame);
    }
    int lost = 0;
    for (int i = 0; i < maker->letters; i++) {
        lost += !seen[i];
    }
    return lost;
}

static void no_letter_is_lost(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Maker maker = {.rng = rng_seeded(seed, "", 0)};
        make_view(&maker);
        int width = 32 + below(&maker, seed % 2 ? 20 : 169);
        int height = 24 + below(&maker, 37);
        int lost = count_lost(&maker, width, height);
        view_free(maker.view);
        if (lost > 0) {
            fail_msg("seed %d loses %d letters at %dx%d", (int)seed, lost, width, height);
        }
    }
}

static void tiny_screens_get_sound_frames(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Maker maker = {.rng = rng_seeded(seed, "", 0)};
        make_view(&maker);
        int width = 1 + below(&maker, 31);
        count_lost(&maker, width, 1 + below(&maker, 12));
        view_free(maker.view);
    }
}

static void a_long_menu_turns_to_the_focus(void **state) {
    (void)state;
    View *view = view_new();
    ViewBlock *menu = view_add_block(view, BLOCK_MENU, NULL);
    for (int i = 0; i < 70; i++) {
        const char *label = view_format(view, "Entry %d.", i);
        view_add_row(view, menu, view_add_action(view, label, label, NULL), NULL);
    }
    LayoutOptions options = layout_options(32, 30);
    options.page = LAYOUT_PAGE_OF_FOCUS;
    options.focus = 40;
    Frame *frame = layout_view(view, &options);
    assert_true(expect_text(frame, "Entry 40.")->flags & CELL_FOCUS);
    expect_text(frame, "page 2 of 3");
    assert_int_equal(frame->targets[40].page, 1);
    assert_int_equal(expect_text(frame, "more")->hit.index, 2);
    assert_int_equal(expect_text(frame, "back")->hit.kind, HIT_PAGE);
    frame_free(frame);
    view_free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_letter_is_lost),
        cmocka_unit_test(tiny_screens_get_sound_frames),
        cmocka_unit_test(a_long_menu_turns_to_the_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
