/* An exact sum of floats or doubles. Bit 0 of the digits is the smallest subnormal. */
#include "arithmetic/accumulator.h"

#include <string.h>

struct format {
    unsigned fraction_bits, exponent_bits;
};

SOLO_INLINE struct format format_of(size_t size)
{
    return size == 4 ? (struct format){23, 8} : (struct format){52, 11};
}
SOLO_INLINE uint64_t ones(unsigned bits) { return ((uint64_t)1 << bits) - 1; }

SOLO_INLINE uint64_t bits_at(const char *values, size_t i, size_t size)
{
    uint32_t narrow;
    uint64_t wide;
    memcpy(size == 4 ? (void *)&narrow : &wide, values + i * size, size);
    return size == 4 ? narrow : wide;
}

SOLO_INLINE void add_shifted(struct solo_accumulator *sum, uint64_t magnitude, unsigned shift,
                             bool negative)
{
    __extension__ unsigned __int128 wide = (unsigned __int128)magnitude << shift % 32;
    for (unsigned i = 0; i < 3; i++) {
        int64_t digit = (uint32_t)(wide >> 32 * i);
        sum->digits[shift / 32 + i] += negative ? -digit : digit;
    }
}

/* `head` is a value's sign and exponent, and `significands` a sum of such values' significands. */
SOLO_INLINE void add_bin(struct solo_accumulator *sum, uint64_t head, uint64_t significands,
                         struct format format)
{
    unsigned exponent = (unsigned)(head & ones(format.exponent_bits));
    add_shifted(sum, significands, exponent ? exponent - 1 : 0, head >> format.exponent_bits);
}

SOLO_INLINE void add_value(struct solo_accumulator *sum, uint64_t bits, struct format format)
{
    uint64_t head = bits >> format.fraction_bits, exponent = head & ones(format.exponent_bits),
             fraction = bits & ones(format.fraction_bits);
    bool negative = head >> format.exponent_bits;
    if (exponent == ones(format.exponent_bits))
        ++*(fraction ? &sum->nans : negative ? &sum->minus_infinities : &sum->plus_infinities);
    else if (!exponent && !fraction) sum->minus_zeros += negative;
    else add_bin(sum, head, fraction | (uint64_t)(exponent != 0) << format.fraction_bits, format);
}

/* Leaves every digit but the top one, which keeps the sign, between 0 and 2^32. */
static void carry(struct solo_accumulator *sum)
{
    for (int i = 0; i < SOLO_DIGITS - 1; i++) {
        sum->digits[i + 1] += sum->digits[i] >> 32;
        sum->digits[i] &= UINT32_MAX;
    }
}

/* Normal values are first added, as integers, to a bin for their sign and exponent. Alternate
 * values use separate bins, so that a run with one exponent does not wait on its own stores. */
SOLO_INLINE void add_through_bins(struct solo_accumulator *sum, const char *values, size_t count,
                                  size_t size)
{
    const struct format format = format_of(size);
    const size_t heads = (size_t)2 << format.exponent_bits;
    const uint64_t leading_one = (uint64_t)1 << format.fraction_bits;
    uint64_t bins[4096][2];
    memset(bins, 0, heads * sizeof *bins);
    for (size_t i = 0; i < count; i += 2) {
#pragma GCC unroll 2
        for (size_t lane = 0; lane < 2; lane++) {
            uint64_t bits = bits_at(values, i + lane, size), head = bits >> format.fraction_bits;
            if (SOLO_UNLIKELY(((head + 1) & (ones(format.exponent_bits) - 1)) == 0)) {
                add_value(sum, bits, format);
                continue;
            }
            uint64_t total = bins[head][lane] + ((bits & (leading_one - 1)) | leading_one);
            if (SOLO_UNLIKELY(total >> 63)) {
                add_bin(sum, head, total, format);
                total = 0;
            }
            bins[head][lane] = total;
        }
    }
    for (size_t head = 0; head < heads; head++)
        if (bins[head][0] | bins[head][1])
            add_bin(sum, head, bins[head][0] + bins[head][1], format);
}

void solo_accumulate(struct solo_accumulator *sum, const void *values, size_t count, size_t size)
{
    /* So few additions cannot overflow a digit between two carries. */
    enum { WORTH_BINS = 1024, BATCH = 1 << 30 };
    const char *next = values;
    sum->values += (int64_t)count;
    while (count >= WORTH_BINS) {
        size_t batch = solo_min(count, BATCH) / 2 * 2;
        if (size == 4) add_through_bins(sum, next, batch, 4);
        else add_through_bins(sum, next, batch, 8);
        carry(sum);
        next += batch * size;
        count -= batch;
    }
    for (size_t i = 0; i < count; i++) add_value(sum, bits_at(next, i, size), format_of(size));
    carry(sum);
}

static bool bit(const struct solo_accumulator *sum, int position)
{
    return position >= 0 && sum->digits[position / 32] >> position % 32 & 1;
}

/* The bits of the nearest value to a sum that is not negative. */
static uint64_t round_magnitude(const struct solo_accumulator *sum, struct format format)
{
    int digit = SOLO_DIGITS - 1;
    while (digit >= 0 && !sum->digits[digit]) digit--;
    if (digit < 0) return 0;
    int top = 32 * digit + 63 - __builtin_clzl((uint64_t)sum->digits[digit]);
    int dropped = top > (int)format.fraction_bits ? top - (int)format.fraction_bits : 0;
    uint64_t significand = 0, infinity = ones(format.exponent_bits) << format.fraction_bits;
    if ((uint64_t)dropped >= ones(format.exponent_bits)) return infinity;
    for (int position = top; position >= dropped; position--)
        significand = significand << 1 | bit(sum, position);
    int half = dropped - 1;
    bool beyond_half = half > 0 && (uint64_t)sum->digits[half / 32] & ones((unsigned)half % 32);
    for (int i = 0; i < half / 32; i++) beyond_half |= sum->digits[i] != 0;
    significand += bit(sum, half) && (beyond_half || significand % 2);
    /* The leading one carries into the exponent, which is what makes it right. */
    return solo_min(((uint64_t)dropped << format.fraction_bits) + significand, infinity);
}

void solo_accumulator_round(struct solo_accumulator *sum, void *result, size_t size)
{
    struct format format = format_of(size);
    uint64_t infinity = ones(format.exponent_bits) << format.fraction_bits, bits = infinity;
    bool negative = false;
    if (sum->nans || (sum->plus_infinities && sum->minus_infinities)) {
        bits |= (uint64_t)1 << (format.fraction_bits - 1);
    } else if (sum->plus_infinities || sum->minus_infinities) {
        negative = sum->minus_infinities;
    } else {
        carry(sum);
        negative = sum->digits[SOLO_DIGITS - 1] < 0;
        for (int i = 0; i < SOLO_DIGITS && negative; i++) sum->digits[i] = -sum->digits[i];
        carry(sum);
        bits = round_magnitude(sum, format);
        negative |= sum->values && sum->minus_zeros == sum->values;
    }
    bits |= (uint64_t)negative << (format.fraction_bits + format.exponent_bits);
    uint32_t narrow = (uint32_t)bits;
    memcpy(result, size == 4 ? (void *)&narrow : &bits, size);
}
