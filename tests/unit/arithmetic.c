/* The exact accumulator against MPFR, and the vector kernels against each other. */
#include "arithmetic/accumulator.h"
#include "arithmetic/kernels.h"
#include "support/shell.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>

static uint64_t bits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Two accumulators, added word by word as the reduction adds them. */
static double sum_in_two_parts(const void *values, size_t count, size_t size)
{
    struct solo_accumulator parts[2] = {0};
    int64_t words[2][sizeof *parts / sizeof(int64_t)];
    solo_accumulate(&parts[0], values, count / 3, size);
    solo_accumulate(&parts[1], (const char *)values + count / 3 * size, count - count / 3, size);
    memcpy(words, parts, sizeof words);
    for (size_t i = 0; i < SOLO_COUNT(words[0]); i++) words[0][i] += words[1][i];
    memcpy(parts, words, sizeof *parts);
    union {
        float narrow;
        double wide;
    } sum;
    solo_accumulator_round(parts, &sum, size);
    return size == sizeof(float) ? sum.narrow : sum.wide;
}

static void compare_with_mpfr(const double *values, size_t count, bool as_floats)
{
    static float floats[8192];
    mpfr_t exact;
    mpfr_init2(exact, 2200);
    mpfr_set_zero(exact, count ? -1 : 1);
    for (size_t i = 0; i < count; i++) {
        floats[i] = (float)values[i];
        mpfr_add_d(exact, exact, as_floats ? floats[i] : values[i], MPFR_RNDN);
    }
    double expected = as_floats ? mpfr_get_flt(exact, MPFR_RNDN) : mpfr_get_d(exact, MPFR_RNDN);
    double sum = as_floats ? sum_in_two_parts(floats, count, sizeof(float))
                           : sum_in_two_parts(values, count, sizeof(double));
    cr_assert(isnan(expected) ? isnan(sum) : bits_of(sum) == bits_of(expected),
              "%a for %a, of %zu values", sum, expected, count);
    mpfr_clear(exact);
}

Test(units, exact_sums_of_random_values_round_as_mpfr_does)
{
    static double values[8192];
    for (uint64_t trial = 0; trial < 1500; trial++) {
        uint64_t choice = solo_mix(trial);
        bool as_floats = trial % 2;
        int top = as_floats ? 127 : 1023, range = as_floats ? 277 : 2098,
            spread = 1 + (int)((choice >> 32) % (trial % 3 ? 60 : (unsigned)range));
        int highest = trial % 7 == 0 ? top : top - (int)((choice >> 16) % (unsigned)range);
        size_t count = choice % (trial % 5 ? 12 : SOLO_COUNT(values));
        for (size_t i = 0; i < count; i++) {
            uint64_t bits = solo_mix(choice + i);
            /* Short significands make ties, and negated neighbours make cancellation. */
            double significand =
                1 + (double)(bits >> (trial % 4 ? 12 : 62)) * (trial % 4 ? 0x1p-52 : 0.25);
            values[i] = i && bits % 5 == 0
                            ? -values[i - 1]
                            : ldexp(bits & 8 && trial % 11 ? -significand : significand,
                                    highest - (int)((bits >> 4) % (unsigned)spread));
        }
        compare_with_mpfr(values, count, as_floats);
    }
}

Test(units, exact_sums_of_special_values_follow_ieee_754)
{
    static const double specials[] = {
        0,       -0.0,         INFINITY, -INFINITY,     NAN, DBL_MAX, -DBL_MAX,
        0x1p970, DBL_TRUE_MIN, FLT_MAX,  -FLT_TRUE_MIN, 1,   0x1p-53};
    static double values[4096];
    const size_t n = SOLO_COUNT(specials);
    for (size_t i = 0; i < n * n * n * 2; i++) {
        size_t count = i % 9 == 0 ? SOLO_COUNT(values) : 3;
        for (size_t k = 0; k < count; k++)
            values[k] = specials[k == 0           ? i / 2 % n
                                 : k == count - 1 ? i / 2 / n % n
                                                  : i / 2 / n / n];
        compare_with_mpfr(values, count, i % 2);
    }
    compare_with_mpfr(values, 0, false);
}

Test(units, every_width_of_vector_gives_the_same_bits)
{
    static const size_t sizes[SOLO_TYPES] = {1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, sizeof(long double),
                                             8, 16};
    enum { WORDS = 1022 };
    _Alignas(16) static uint64_t left[WORDS], right[WORDS], expected[WORDS], out[WORDS];
    solo_kernel_table *tables[] = {solo_cpu_has_avx2() ? &solo_kernels_avx2 : NULL,
                                   solo_cpu_has_avx512() ? &solo_kernels_avx512 : NULL};
    if (!tables[0]) cr_skip_test("this CPU has one width");
    /* Among them are NaNs with different payloads, and zeros of both signs. */
    for (uint64_t i = 0; i < WORDS; i++) {
        left[i] = i % 7 == 0 ? (uint64_t)1 << 63 : solo_mix(i) | (i % 5 ? 0 : 0x7ff800007fc00000);
        right[i] = i % 7 == 0 ? 0 : solo_mix(~i) | (i % 3 ? 0 : 0x7ff800007fc00000);
    }
    for (int type = SOLO_I8; type < SOLO_TYPES; type++) {
        /* Complex products run from the base table alone. */
        for (int op = 0; op < (type >= SOLO_COMPLEX_FLOAT ? SOLO_PROD
                               : type >= SOLO_FLOAT       ? SOLO_AND
                                                          : SOLO_REDUCE_OPERATORS);
             op++) {
            solo_kernels_base[type][op](expected, left, right, sizeof out / sizes[type]);
            for (size_t i = 0; i < 2 && tables[i]; i++) {
                (*tables[i])[type][op](memcpy(out, left, sizeof out), out, right,
                                       sizeof out / sizes[type]);
                cr_assert(memcmp(out, expected, sizeof out) == 0, "type %d, operator %d, table %zu",
                          type, op, i);
            }
        }
    }
}
