#include "core/counter.h"
#include "reference.h"

static void xoshiro_gives_its_published_outputs(void **state) {
    (void)state;
    static const uint64_t published[] = {11520U,
                                         0U,
                                         1509978240U,
                                         1215971899390074240U,
                                         1216172134540287360U,
                                         607988272756665600U,
                                         16172922978634559625U,
                                         8476171486693032832U,
                                         10595114339597558777U,
                                         2904607092377533576U};
    Rng rng = {{1, 2, 3, 4}};
    for (int i = 0; i < 10; i++) {
        assert_int_equal(rng_next(&rng), published[i]);
    }
}

static void seeding_gives_the_published_splitmix_outputs(void **state) {
    (void)state;
    static const uint64_t published[] = {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                                         4593380528125082431U};
    assert_memory_equal(seeded(1234567).words, published, sizeof published);
}

/* Taking a remainder would put half of these draws in the first third. */
static void a_huge_range_is_unbiased(void **state) {
    (void)state;
    uint64_t third = (uint64_t)1 << 62;
    Rng rng = seeded(1);
    int counts[4] = {0};
    for (int i = 0; i < 30000; i++) {
        counts[rng_below(&rng, 3 * third) / third]++;
    }
    for (int i = 0; i < 3; i++) {
        assert_in_range(counts[i], 9650, 10350);
    }
    assert_int_equal(counts[3], 0);
}

static void small_ranges_are_even(void **state) {
    (void)state;
    Rng rng = seeded(2);
    for (int bound = 1; bound <= 17; bound++) {
        int counts[17] = {0};
        for (int i = 0; i < 2500 * bound; i++) {
            uint64_t drawn = rng_below(&rng, (uint64_t)bound);
            assert_in_range(drawn, 0, bound - 1);
            counts[drawn]++;
        }
        for (int value = 0; value < bound; value++) {
            assert_in_range(counts[value], 2300, 2700);
        }
    }
    Rng twin = rng;
    assert_int_equal(rng_below(&rng, 0), rng_next(&twin));
}

static void streams_and_seeds_share_no_pattern(void **state) {
    (void)state;
    Rng streams[] = {rng_seeded(1, "", 0),   rng_seeded(2, "", 0),   rng_seeded(1, "a", 1),
                     rng_seeded(2, "b", 1),  rng_seeded(1, "b", 1),  rng_seeded(1, "ab", 2),
                     rng_seeded(1, "ba", 2), rng_seeded(1, "a\0", 2)};
    for (int a = 0; a < 8; a++) {
        for (int b = 0; b < a; b++) {
            Rng first = streams[a], second = streams[b];
            int differing_bits = 0;
            for (int i = 0; i < 1000; i++) {
                differing_bits += __builtin_popcountll(rng_next(&first) ^ rng_next(&second));
            }
            assert_in_range(differing_bits, 31400, 32600);
        }
    }
}

static void the_counter_jumps_to_where_it_steps(void **state) {
    (void)state;
    uint64_t start = counter_start(7), ahead = start, behind = start;
    for (int steps = 0; steps <= 1000000; steps++) {
        if (steps < 300 || steps == 1000000) {
            assert_int_equal(counter_jump(start, steps), ahead);
            assert_int_equal(counter_jump(start, -steps), behind);
            assert_int_equal(counter_back(counter_forward(ahead)), ahead);
        }
        ahead = counter_forward(ahead);
        behind = counter_back(behind);
    }
    assert_int_equal(counter_jump(counter_jump(start, INT64_MIN), INT64_MAX), counter_back(start));
}

/* The period divides 2^64 - 1, and none of that number's greatest proper divisors. */
static void the_counter_is_maximal(void **state) {
    (void)state;
    static const uint64_t primes[] = {3, 5, 17, 257, 641, 65537, 6700417};
    uint64_t product = 1;
    for (int i = 0; i < 7; i++) {
        product *= primes[i];
        assert_int_not_equal(counter_jump(1, (int64_t)(UINT64_MAX / primes[i])), 1);
    }
    assert_int_equal(product, UINT64_MAX);
    assert_int_equal(counter_forward(counter_jump(counter_jump(1, INT64_MAX), INT64_MAX)), 1);
}

static void no_seed_starts_the_counter_at_zero(void **state) {
    (void)state;
    uint64_t mixes_to_zero = 0 - 0x9e3779b97f4a7c15U, copy = mixes_to_zero;
    assert_int_equal(rng_splitmix(&copy), 0);
    assert_int_not_equal(counter_start(mixes_to_zero), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xoshiro_gives_its_published_outputs),
        cmocka_unit_test(seeding_gives_the_published_splitmix_outputs),
        cmocka_unit_test(a_huge_range_is_unbiased),
        cmocka_unit_test(small_ranges_are_even),
        cmocka_unit_test(streams_and_seeds_share_no_pattern),
        cmocka_unit_test(the_counter_jumps_to_where_it_steps),
        cmocka_unit_test(the_counter_is_maximal),
        cmocka_unit_test(no_seed_starts_the_counter_at_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
