/* The shmemx_ routines. */
#include "api/collective.h"

#include "intercept/intercept.h"
#include "pe/debugger.h"
#include "pe/launcher.h"
#include "pe/sites.h"
#include "shmem/test_job.h"

#define EXTENSION(name, parameters, properties, ...)                \
    SOLO_EXPORT int name(shmem_team_t team, SOLO_UNWRAP parameters) \
    {                                                               \
        SOLO_CALL(name, properties);                                \
        SOLO_PERFORM(.team_handle = team, __VA_ARGS__);             \
        return 0;                                                   \
    }

#define ORDERED(NAME, TYPE, code, verb, op)                      \
    EXTENSION(shmemx_##NAME##_##verb##_reduce_ordered,           \
              (TYPE * dest, const TYPE *source, size_t nreduce), \
              (SOLO_REDUCE, code, sizeof(TYPE), op, SOLO_ORDERED), SOLO_BUFFERS(nreduce))
SOLO_REAL_TYPES(ORDERED, sum, SOLO_SUM)
SOLO_REAL_TYPES(ORDERED, prod, SOLO_PROD)
SOLO_COMPLEX_TYPES(ORDERED, sum, SOLO_SUM)
SOLO_COMPLEX_TYPES(ORDERED, prod, SOLO_PROD)

#define EXACT(TYPE, code)                                                                   \
    EXTENSION(shmemx_##TYPE##_sum_exact, (TYPE * result, const TYPE *values, size_t count), \
              (SOLO_EXACT_SUM, code, sizeof(TYPE), SOLO_SUM, SOLO_ORDERED), .dest = result, \
              .source = values, .count = count)
EXACT(float, SOLO_FLOAT)
EXACT(double, SOLO_DOUBLE)

#define KEYED_PARAMETERS(TYPE)                                                             \
    const int64_t *keys, const TYPE *values, ptrdiff_t key_stride, ptrdiff_t value_stride, \
        size_t count
#define KEYED_FIELDS(out, keys_out, count_out)                                      \
    .dest = (out), .source = values, .count = count, .source_stride = value_stride, \
    .by_key = &(struct solo_keys)                                                   \
    {                                                                               \
        keys, key_stride, keys_out, count_out                                       \
    }
#define REDUCE_BY_KEY(NAME, TYPE, code, verb, op)                                                  \
    EXTENSION(shmemx_##NAME##_##verb##_reduce_by_key,                                              \
              (int64_t * keys_out, TYPE * values_out, size_t * count_out, KEYED_PARAMETERS(TYPE)), \
              (SOLO_REDUCE, code, sizeof(TYPE), op, SOLO_BY_KEY | SOLO_ORDERED),                   \
              KEYED_FIELDS(values_out, keys_out, count_out))
#define SCAN_BY_KEY(NAME, TYPE, code, verb, family)                                       \
    EXTENSION(shmemx_##NAME##_sum_##verb##_by_key, (TYPE * dest, KEYED_PARAMETERS(TYPE)), \
              (family, code, sizeof(TYPE), SOLO_SUM, SOLO_BY_KEY | SOLO_ORDERED),         \
              KEYED_FIELDS(dest, NULL, NULL))
SOLO_RMA_TYPES(REDUCE_BY_KEY, sum, SOLO_SUM)
SOLO_RMA_TYPES(REDUCE_BY_KEY, prod, SOLO_PROD)
SOLO_RMA_TYPES(REDUCE_BY_KEY, min, SOLO_MIN)
SOLO_RMA_TYPES(REDUCE_BY_KEY, max, SOLO_MAX)
SOLO_RMA_TYPES(SCAN_BY_KEY, inscan, SOLO_INSCAN)
SOLO_RMA_TYPES(SCAN_BY_KEY, exscan, SOLO_EXSCAN)

SOLO_EXPORT const char *shmemx_launcher_path(void) { return solo_launcher_path(); }

SOLO_EXPORT void soloshmem_note_test_result(int has_failed)
{
    if (!solo.job) return;
    if (has_failed) solo.job->test_has_failed = true;
    else solo.job->test_is_skipped = true;
    if (has_failed) solo_debugger_claim();
    if (has_failed) solo_debugger_stop(solo_site_of(__builtin_return_address(0)));
}

SOLO_EXPORT double shmemx_wtime(void)
{
    struct timespec time;
    solo_read_programs_clock(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
