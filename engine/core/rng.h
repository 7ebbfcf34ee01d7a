/* Random numbers: xoshiro256** by Blackman and Vigna, seeded through SplitMix64. */
#ifndef CRESSET_CORE_RNG_H
#define CRESSET_CORE_RNG_H

#include <stddef.h>
#include <stdint.h>

/* The words are never all zero. */
typedef struct {
    uint64_t words[4];
} Rng;

/* The generator for a seed and a stream name of `length` bytes. Each name gives an independent
 * sequence; the empty name gives the authors' own seeding. */
Rng rng_seeded(uint64_t seed, const char *stream, size_t length);

uint64_t rng_next(Rng *rng);

/* An unbiased number from 0 to `bound` - 1. A bound of 0 stands for 2^64. */
uint64_t rng_below(Rng *rng, uint64_t bound);

/* One step of SplitMix64, which turns similar numbers into unrelated ones. */
uint64_t rng_splitmix(uint64_t *state);

#endif
