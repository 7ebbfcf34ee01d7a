#include "core/rng.h"

static uint64_t rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

uint64_t rng_splitmix(uint64_t *state) {
    *state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = *state;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

Rng rng_seeded(uint64_t seed, const char *stream, size_t length) {
    /* Mixing before each byte keeps seed 1 with "a" apart from seed 2 with "b". */
    for (size_t i = 0; i < length; i++) {
        uint64_t mixed = rng_splitmix(&seed);
        seed = mixed ^ (unsigned char)stream[i];
    }
    Rng rng;
    for (int i = 0; i < 4; i++) {
        rng.words[i] = rng_splitmix(&seed);
    }
    return rng;
}

uint64_t rng_next(Rng *rng) {
    uint64_t *words = rng->words;
    uint64_t result = rotate_left(words[1] * 5, 7) * 9;
    uint64_t shifted = words[1] << 17;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = rotate_left(words[3], 45);
    return result;
}

uint64_t rng_below(Rng *rng, uint64_t bound) {
    if (bound == 1) {
        return 0;
    }
    /* Draws just enough bits and rejects what is too large: under two draws on average, and no division. */
    int spare_bits = __builtin_clzll(bound - 1);
    uint64_t drawn = 0;
    do {
        drawn = rng_next(rng) >> spare_bits;
    } while (drawn > bound - 1);
    return drawn;
}
