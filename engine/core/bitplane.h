/* One bit a cell, in lines of 64-bit words, so that a run of cells is read or marked at once. */
#ifndef CRESSET_CORE_BITPLANE_H
#define CRESSET_CORE_BITPLANE_H

#include "core/point.h"

#include <stddef.h>
#include <stdint.h>

/* A spare word lies before and after each line, so 64 bits may be read or marked from any place above -64. */
typedef struct {
    uint64_t *words;
    ptrdiff_t stride; /* Words from one line to the next. */
} Bitplane;

static inline size_t bitplane_words(int length, int lines) {
    return 1 + ((size_t)length / 64 + 2) * (size_t)lines;
}

/* The next plane may begin at bitplane_line(plane, lines). */
static inline Bitplane bitplane_at(uint64_t *words, int length) {
    return (Bitplane){words + 1, length / 64 + 2};
}

static inline uint64_t *bitplane_line(Bitplane plane, int line) {
    return plane.words + plane.stride * line;
}

static inline bool bits_get(const uint64_t *line, int at) {
    return line[at >> 6] >> (at & 63) & 1;
}

static inline void bits_put(uint64_t *line, int at, bool value) {
    line[at >> 6] = (line[at >> 6] & ~((uint64_t)1 << (at & 63))) | (uint64_t)value << (at & 63);
}

/* The bits from `first` up to but not including `end`, as far as they lie from 0 to 62. */
static inline uint64_t bits_clipped(int first, int end) {
    end = int_min(int_max(end, 0), 63);
    return ((uint64_t)1 << end) - ((uint64_t)1 << int_min(int_max(first, 0), end));
}

/* The 64 bits that begin at `at`. */
static inline uint64_t bits_window(const uint64_t *line, int at) {
    return line[at >> 6] >> (at & 63) | line[(at >> 6) + 1] << 1 << (~at & 63);
}

/* Sets, from `at` on, the bits that are set in `window`. */
static inline void bits_mark(uint64_t *line, int at, uint64_t window) {
    line[at >> 6] |= window << (at & 63);
    line[(at >> 6) + 1] |= window >> 1 >> (~at & 63);
}

static inline void bits_clear(uint64_t *line, int at, uint64_t window) {
    line[at >> 6] &= ~(window << (at & 63));
    line[(at >> 6) + 1] &= ~(window >> 1 >> (~at & 63));
}

#endif
