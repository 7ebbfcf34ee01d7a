/* A polynomial counter: a Galois LFSR on x^64 + x^63 + x^61 + x^60 + 1, which is primitive.
 * It passes through every value but 0 before it repeats. */
#ifndef CRESSET_CORE_COUNTER_H
#define CRESSET_CORE_COUNTER_H

#include <stdint.h>

/* The value at position 0 for a seed; never 0. */
uint64_t counter_start(uint64_t seed);

uint64_t counter_forward(uint64_t value);
uint64_t counter_back(uint64_t value);

/* The value `steps` on, or back if negative, in time that follows the number of bits in `steps`. */
uint64_t counter_jump(uint64_t value, int64_t steps);

#endif
