/* A value is a polynomial over GF(2), and a step multiplies it by x. */
#include "core/counter.h"

#include "core/rng.h"

static const uint64_t LOW_TERMS = 0xb000000000000001U;
static const uint64_t TOP_BIT = (uint64_t)1 << 63;

uint64_t counter_start(uint64_t seed) {
    uint64_t value = rng_splitmix(&seed);
    return value != 0 ? value : rng_splitmix(&seed);
}

uint64_t counter_forward(uint64_t value) {
    return value << 1 ^ (value & TOP_BIT ? LOW_TERMS : 0);
}

uint64_t counter_back(uint64_t value) {
    return value & 1 ? (value ^ LOW_TERMS) >> 1 | TOP_BIT : value >> 1;
}

static uint64_t multiply(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    for (; b != 0; b >>= 1) {
        product ^= b & 1 ? a : 0;
        a = counter_forward(a);
    }
    return product;
}

uint64_t counter_jump(uint64_t value, int64_t steps) {
    uint64_t factor = steps < 0 ? counter_back(1) : counter_forward(1);
    for (uint64_t left = steps < 0 ? 0 - (uint64_t)steps : (uint64_t)steps; left != 0; left >>= 1) {
        if (left & 1) {
            value = multiply(value, factor);
        }
        factor = multiply(factor, factor);
    }
    return value;
}
