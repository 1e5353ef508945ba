/* An exact sum of floats or doubles, held as one very long fixed-point number.
 *
 * It works on the values' bits alone, so rounding modes and flush-to-zero do not affect it. */
#pragma once

#include "base/compiler.h"

/* 32 bits per digit cover every double, with room for the carries of 2^64 of them. */
enum { SOLO_DIGITS = 70 };

/* All zeros is the empty sum. Accumulators add word by word, as plain integers. */
struct solo_accumulator {
    int64_t digits[SOLO_DIGITS];
    int64_t nans, plus_infinities, minus_infinities;
    int64_t values, minus_zeros;
};

/* `size` is that of a float or a double, and stays the same for one accumulator. */
void solo_accumulate(struct solo_accumulator *sum, const void *values, size_t count, size_t size);
/* Rounds to nearest, with ties to even. */
void solo_accumulator_round(struct solo_accumulator *sum, void *result, size_t size);
