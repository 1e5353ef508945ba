/* Waits and tests. */
#include "api/define.h"
#include "sync/watch.h"

static uint64_t watch_one(struct solo_call call, const void *ivar, int cmp, uint64_t value)
{
    struct solo_watch watch = {.call = call, .ivars = ivar, .count = 1, .cmp = cmp, .value = value};
    size_t satisfied = solo_route_watch(&watch);
    return call.routine->traits & SOLO_TESTS ? satisfied : watch.seen;
}

/* A wait returns the value that ended it, and a test whether it would have. The first spins are
 * here, so that a flag that comes quickly is seen with the least delay. */
SOLO_INLINE uint64_t one(struct solo_call call, const void *ivar, int cmp, uint64_t value)
{
    enum solo_type type = call.routine->type;
    bool tests = call.routine->traits & SOLO_TESTS;
    if (SOLO_LIKELY(solo.gate && solo_is_comparison(cmp) &&
                    solo_is_writable(ivar, call.routine->size))) {
        for (int spins = tests || solo.crowded ? 0 : SOLO_SPINS / 4;; solo_cpu_relax()) {
            uint64_t seen = solo_watch_load(type, ivar, 0);
            if (solo_compare(type, seen, cmp, value)) return tests ? true : seen;
            if (!spins--) break;
        }
        if (tests) {
            solo_poll_spend(SOLO_FUTILE_POLL);
            return false;
        }
        while (solo.crowded && solo_yield_untimed()) {
            uint64_t seen = solo_watch_load(type, ivar, 0);
            if (solo_compare(type, seen, cmp, value)) return seen;
        }
    }
    return watch_one(call, ivar, cmp, value);
}

static size_t many(struct solo_call call, const void *ivars, size_t count, size_t *indices,
                   const int *status, int cmp, uint64_t value, const void *values)
{
    return solo_route_watch(
        &(struct solo_watch){call, ivars, count, indices, status, cmp, value, values});
}

#define SET_FORMS(NAME, TYPE, code, verb, traits, returns, give, op, leading, indices)            \
    SOLO_ROUTINE(returns, shmem_##NAME##_##verb,                                                  \
                 (TYPE * ivars, size_t nelems, SOLO_UNWRAP leading, int cmp, TYPE cmp_value),     \
                 (SOLO_WAIT, code, sizeof(TYPE), op, traits),                                     \
                 give many(call, ivars, nelems, indices, status, cmp, (uint64_t)cmp_value, NULL)) \
    SOLO_ROUTINE(                                                                                 \
        returns, shmem_##NAME##_##verb##_vector,                                                  \
        (TYPE * ivars, size_t nelems, SOLO_UNWRAP leading, int cmp, const TYPE *cmp_values),      \
        (SOLO_WAIT, code, sizeof(TYPE), op, (traits) | SOLO_VECTOR),                              \
        give many(call, ivars, nelems, indices, status, cmp, 0, cmp_values))

#define FORMS(NAME, TYPE, code, verb, traits, returns, give)                                       \
    SOLO_ROUTINE(returns, shmem_##NAME##_##verb, (TYPE * ivar, int cmp, TYPE cmp_value),           \
                 (SOLO_WAIT, code, sizeof(TYPE), SOLO_ONE, traits),                                \
                 give one(call, ivar, cmp, (uint64_t)cmp_value))                                   \
    SET_FORMS(NAME, TYPE, code, verb##_all, traits, returns, give, SOLO_ALL, (const int *status),  \
              NULL)                                                                                \
    SET_FORMS(NAME, TYPE, code, verb##_any, traits, size_t, return, SOLO_ANY, (const int *status), \
              NULL)                                                                                \
    SET_FORMS(NAME, TYPE, code, verb##_some, traits, size_t, return, SOLO_SOME,                    \
              (size_t * indices, const int *status), indices)
SOLO_WAIT_TYPES(FORMS, wait_until, 0, void, (void))
SOLO_WAIT_TYPES(FORMS, test, SOLO_TESTS, int, return (int))

SOLO_ROUTINE(uint64_t, shmem_signal_wait_until, (uint64_t * sig_addr, int cmp, uint64_t cmp_value),
             (SOLO_WAIT, SOLO_U64, 8, SOLO_ONE, SOLO_SIGNALS),
             return one(call, sig_addr, cmp, cmp_value))

#define OLD_WAIT(name, TYPE, code)                             \
    SOLO_ROUTINE(void, name, (TYPE * ivar, TYPE cmp_value),    \
                 (SOLO_WAIT, code, sizeof(TYPE), SOLO_ONE, 0), \
                 one(call, ivar, SHMEM_CMP_NE, (uint64_t)cmp_value))
#define OLD_TYPED_WAIT(NAME, TYPE, code, ...) OLD_WAIT(shmem_##NAME##_wait, TYPE, code)
SOLO_OLD_INTEGER_TYPES(OLD_TYPED_WAIT, )
OLD_WAIT(shmem_wait, long, SOLO_I64)
SOLO_ROUTINE(void, shmem_wait_until, (long *ivar, int cmp, long cmp_value),
             (SOLO_WAIT, SOLO_I64, 8, SOLO_ONE, 0), one(call, ivar, cmp, (uint64_t)cmp_value))
