/* Puts a race into words: both accesses, and the call that is missing. */
#include "tools/race/history.h"

#include "memory/symbols.h"
#include "pe/handles.h"
#include "pe/report.h"

static const struct solo_routine plain_access;

int32_t solo_routine_number(const struct solo_routine *routine)
{
    return routine ? (int32_t)((uintptr_t)routine - (uintptr_t)&plain_access) : 0;
}

static const char *name_of(const struct solo_record *record)
{
    if (!record->routine) return record->kind & SOLO_WRITES ? "store" : "load";
    return ((const struct solo_routine *)((uintptr_t)&plain_access +
                                          (uintptr_t)(intptr_t)record->routine))
        ->name;
}

static struct solo_phrase describe(const struct solo_record *record)
{
    return solo_phrase("PE %d's %s%s", solo_actor_of(record->epoch)->pe, name_of(record),
                       !record->routine             ? ""
                       : record->kind & SOLO_WRITES ? " (a write)"
                                                    : " (a read)");
}

static struct solo_phrase remedy_for(const struct solo_touch *touch,
                                     const struct solo_record *earlier, enum solo_order order)
{
    const struct solo_record *later = &touch->record;
    int pe = solo_actor_of(earlier->epoch)->pe;
    bool on_default = earlier->context == (uintptr_t)SHMEM_CTX_DEFAULT;
    const char *quiet = on_default ? "shmem_quiet" : "shmem_ctx_quiet",
               *fence = on_default ? "shmem_fence" : "shmem_ctx_fence";
    if (earlier->kind & later->kind & SOLO_IS_ATOMIC)
        return solo_phrase(earlier->type != later->type
                               ? "atomics are atomic only with others of the same type"
                               : "atomics on SHMEM_TEAM_WORLD's and SHMEM_TEAM_SHARED's contexts "
                                 "are in different atomicity domains");
    if (order == SOLO_ONLY_BARRIERED)
        return solo_phrase(
            "a barrier completes only the default context: call shmem_ctx_quiet before it");
    if (order == SOLO_CONCURRENT && pe == solo.me)
        return solo_phrase("the two threads need a barrier, a lock or a join between these, after "
                           "a %s if one is a put or nonblocking",
                           earlier->kind & SOLO_IS_DEFERRED ? quiet : "quiet");
    if (order == SOLO_CONCURRENT)
        return solo_phrase("put a shmem_barrier_all between them, order them with a signal or a "
                           "lock, or make both atomic");
    if (!(earlier->kind & SOLO_IS_REMOTE))
        return solo_phrase("call %s before using the buffer of a nonblocking call", quiet);
    if (pe == solo.me)
        return solo_phrase("call %s between them", touch->obeys_fences &&
                                                           earlier->kind & SOLO_WRITES &&
                                                           later->context == earlier->context
                                                       ? fence
                                                       : quiet);
    return solo_phrase("PE %d must call %s after it, or %s before it sets a flag on the same PE; "
                       "shmem_sync completes nothing",
                       pe, quiet, fence);
}

static bool is_flag_by_put(const struct solo_record *wait, const struct solo_record *write)
{
    return wait->kind & SOLO_IS_WAIT &&
           (write->kind & (SOLO_IS_REMOTE | SOLO_IS_ATOMIC)) == SOLO_IS_REMOTE;
}

void solo_report_race(const struct solo_touch *touch, const struct solo_record *earlier,
                      enum solo_order order, const void *address)
{
    /* A race in a loop recurs at once, and words for it are slow to find. */
    static uint64_t reported[256];
    const struct solo_record *later = &touch->record;
    uint64_t pair =
        solo_mix(later->site) + solo_mix(earlier->site) + (order == SOLO_ONLY_BARRIERED);
    if (reported[pair % SOLO_COUNT(reported)] == pair) return;
    reported[pair % SOLO_COUNT(reported)] = pair;

    bool flag_by_put = is_flag_by_put(later, earlier) || is_flag_by_put(earlier, later);
    struct solo_phrase object =
        solo_is_writable(address, 1) ? solo_name_object(address) : solo_phrase("a local buffer");
    struct solo_finding finding = {
        .kind = SOLO_RACE,
        .severity = flag_by_put || order == SOLO_ONLY_BARRIERED ? SOLO_WARNING : SOLO_ERROR};
    solo_finding_add(&finding, later->site, "%s races with %s, at %s on PE %d",
                     describe(later).text, describe(earlier).text, object.text, touch->pe);
    solo_finding_add(&finding, earlier->site, "%s is here%s", describe(earlier).text,
                     order == SOLO_CONCURRENT ? ""
                                              : ": it comes first, but may not have completed");
    solo_finding_add(
        &finding, 0, "%s",
        flag_by_put
            ? "a put may arrive in pieces: set a flag with shmem_atomic_set or a put with signal"
            : remedy_for(touch, earlier, order).text);
    solo_report(&finding);
}
