/* SoloSHMEM's extensions over standard OpenSHMEM. The arithmetic is the library's own, so the bits
 * are the same. With SoloSHMEM itself this file is empty. */

/* The project's flags are not ours to choose, and a fused multiply-add would change the bits. gcc
 * makes one of a vectorised complex product whatever it is told about contraction. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Wunused-function"
#else
#pragma GCC optimize("fp-contract=off", "no-tree-vectorize", "no-tree-slp-vectorize")
#endif

#include "shmemx_portable.h"

#ifdef SHMEMX_PORTABLE
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || __FLT_EVAL_METHOD__ % 16 != 0
#error "compile shmemx_portable.c without -ffast-math or excess precision, which change its results"
#endif

#define SOLO_KERNEL_TABLE solo_kernels_base
#define SOLO_VECTOR_LOOP
/* NOLINTBEGIN(bugprone-suspicious-include): a project adds one file. */
#include "arithmetic/accumulator.c"
#include "arithmetic/kernels.c"
#include "arithmetic/runs.c"
/* NOLINTEND(bugprone-suspicious-include) */
#include "portable/members.h"

/* Each member works out one slice for all, so a dest that is also the source does no harm. */
static int reduce_in_order(shmem_team_t team, void *dest, const void *source, size_t count,
                           size_t size, solo_kernel *combine_next)
{
    struct members members;
    union solo_scalar totals[256], next[256];
    if (!find_members(&members, team)) return -1;
    size_t share = (count + (size_t)members.count - 1) / (size_t)members.count,
           end = solo_min(count, share * ((size_t)members.own + 1));
    meet(&members);
    for (size_t start = share * (size_t)members.own, some; start < end; start += some) {
        some = solo_min(end - start, sizeof totals / size);
        for (int member = 0; member < members.count; member++) {
            shmem_getmem(member ? next : totals, (const char *)source + start * size, some * size,
                         pe_of(&members, member));
            if (member) combine_next(totals, totals, next, some);
        }
        for (int member = 0; member < members.count; member++)
            shmem_putmem((char *)dest + start * size, totals, some * size, pe_of(&members, member));
    }
    meet(&members);
    return 0;
}

static int sum_exactly(shmem_team_t team, void *result, const void *values, size_t count,
                       size_t size)
{
    enum { WORDS = sizeof(struct solo_accumulator) / sizeof(long long) };
    static long long own_words[WORDS], all_words[WORDS];
    struct members members;
    struct solo_accumulator sum;
    if (!find_members(&members, team)) return -1;
    memset(&sum, 0, sizeof sum);
    solo_accumulate(&sum, values, count, size);
    memcpy(own_words, &sum, sizeof sum);
    meet(&members);
    add_up(&members, all_words, own_words, WORDS);
    memcpy(&sum, all_words, sizeof sum);
    solo_accumulator_round(&sum, result, size);
    return 0;
}

static struct solo_boundary published;

static void publish(void *members, const struct solo_boundary *mine)
{
    published = *mine;
    meet(members);
}

static struct solo_boundary fetch_boundary(void *members, int member)
{
    struct solo_boundary theirs;
    shmem_getmem(&theirs, &published, sizeof theirs, pe_of(members, member));
    return theirs;
}

/* With no `count_out`, it is a scan. */
static int by_key(shmem_team_t team, struct solo_keyed local, void *out, int64_t *keys_out,
                  size_t *count_out, bool exclusive)
{
    struct members members;
    if (!find_members(&members, team)) return -1;
    local.group = &members;
    local.member = members.own;
    local.members = members.count;
    local.publish = publish;
    local.boundary_of = fetch_boundary;
    if (count_out) *count_out = solo_reduce_runs(&local, keys_out, out);
    else solo_scan_runs(&local, out, exclusive);
    /* Nobody publishes again while another still reads. */
    meet(&members);
    return 0;
}

#define ORDERED(NAME, TYPE, code, verb, op)                                                        \
    int shmemx_##NAME##_##verb##_reduce_ordered(shmem_team_t team, TYPE *dest, const TYPE *source, \
                                                size_t nreduce)                                    \
    {                                                                                              \
        return reduce_in_order(team, dest, source, nreduce, sizeof(TYPE),                          \
                               solo_kernels_base[code][op]);                                       \
    }
SOLO_REAL_TYPES(ORDERED, sum, SOLO_SUM)
SOLO_REAL_TYPES(ORDERED, prod, SOLO_PROD)
SOLO_COMPLEX_TYPES(ORDERED, sum, SOLO_SUM)
SOLO_COMPLEX_TYPES(ORDERED, prod, SOLO_PROD)

int shmemx_float_sum_exact(shmem_team_t team, float *result, const float *values, size_t count)
{
    return sum_exactly(team, result, values, count, sizeof *values);
}

int shmemx_double_sum_exact(shmem_team_t team, double *result, const double *values, size_t count)
{
    return sum_exactly(team, result, values, count, sizeof *values);
}

#define SEQUENCE(TYPE)                                                                     \
    const int64_t *keys, const TYPE *values, ptrdiff_t key_stride, ptrdiff_t value_stride, \
        size_t count
#define KEYED(code, operation)                                                                \
    (struct solo_keyed)                                                                       \
    {                                                                                         \
        .keys = keys, .values = (const char *)values, .key_stride = key_stride,               \
        .value_stride = value_stride, .count = count, .size = sizeof *values, .type = (code), \
        .op = (operation)                                                                     \
    }
#define REDUCE_RUNS(NAME, TYPE, code, verb, op)                                                    \
    int shmemx_##NAME##_##verb##_reduce_by_key(                                                    \
        shmem_team_t team, int64_t *keys_out, TYPE *values_out, size_t *count_out, SEQUENCE(TYPE)) \
    {                                                                                              \
        return by_key(team, KEYED(code, op), values_out, keys_out, count_out, false);              \
    }
#define SCAN_RUNS(NAME, TYPE, code, verb, exclusive)                                       \
    int shmemx_##NAME##_sum_##verb##_by_key(shmem_team_t team, TYPE *dest, SEQUENCE(TYPE)) \
    {                                                                                      \
        return by_key(team, KEYED(code, SOLO_SUM), dest, NULL, NULL, exclusive);           \
    }
SOLO_RMA_TYPES(REDUCE_RUNS, sum, SOLO_SUM)
SOLO_RMA_TYPES(REDUCE_RUNS, prod, SOLO_PROD)
SOLO_RMA_TYPES(REDUCE_RUNS, min, SOLO_MIN)
SOLO_RMA_TYPES(REDUCE_RUNS, max, SOLO_MAX)
SOLO_RMA_TYPES(SCAN_RUNS, inscan, false)
SOLO_RMA_TYPES(SCAN_RUNS, exscan, true)
#endif
