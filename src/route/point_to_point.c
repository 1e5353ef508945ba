/* Routes for the calls that one PE makes alone: accesses, waits, ordering and locks. */
#include "route/steps.h"

#include "sync/lock.h"
#include "sync/remote.h"
#include "sync/watch.h"

uint64_t solo_route_access(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    uint64_t started = solo_trace_begin();
    solo_require_access(access);
    if (solo_is_checking_bounds()) solo_check_access(access);
    if (solo_is_finding_races()) solo_race_issue(access);
    uint64_t fetched = solo_is_chaotic() ? solo_chaos_perform(access) : solo_perform(access);
    if (routine->traits & SOLO_FETCHING) {
        if (solo_is_finding_races()) solo_race_fetched(access);
        solo_note_atomic(routine, access->mapped, fetched, access->value, access->condition);
    } else if (routine->family == SOLO_GET && routine->traits & SOLO_BY_VALUE) {
        solo_note_get(access->mapped, access->local);
    }
    solo_trace_end(&access->call, started,
                   (struct solo_traffic){
                       access->target, access->remote_span.piece_bytes * access->remote_span.pieces,
                       access->remote_span.pieces});
    return fetched;
}

static void show_satisfied(const struct solo_watch *watch, size_t result)
{
    const struct solo_routine *routine = watch->call.routine;
    size_t count = routine->op == SOLO_SOME  ? result
                   : routine->op == SOLO_ANY ? result != SIZE_MAX
                                             : result * watch->count;
    for (size_t n = 0; n < count; n++) {
        size_t i = routine->op == SOLO_SOME  ? watch->indices[n]
                   : routine->op == SOLO_ANY ? result
                                             : n;
        if (!watch->status || !watch->status[i])
            solo_race_satisfied(&watch->call, (const char *)watch->ivars + i * routine->size);
    }
}

size_t solo_route_watch(struct solo_watch *watch)
{
    uint64_t started = solo_trace_begin();
    solo_require_watch(watch);
    if (solo_is_checking_bounds()) solo_check_watch(watch);
    if (solo_is_finding_races()) solo_race_flush();
    size_t result = solo_watch(watch);
    if (solo_is_finding_races()) show_satisfied(watch, result);
    solo_trace_end(&watch->call, started, SOLO_NO_TRAFFIC);
    return result;
}

void solo_route_order(struct solo_call call, const void *handle, bool has_list, const int *pes,
                      size_t count)
{
    uint64_t started = solo_trace_begin();
    struct solo_context *context = solo_route_context(call, (shmem_ctx_t)handle);
    if (!context) return;
    if (call.routine->family == SOLO_FENCE) {
        if (solo_is_chaotic()) solo_chaos_fence(context);
        if (solo_is_finding_races()) solo_race_fence(context);
        solo_fence();
    } else if (!has_list) {
        solo_step_quiet(context, -1);
    } else if (count) {
        solo_route_require_pointer(call, "target_pes", pes);
        for (size_t i = 0; i < count; i++)
            solo_step_quiet(context, solo_require_pe(&call, context, pes[i]));
    }
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
}

bool solo_route_lock(struct solo_call call, long *lock)
{
    uint64_t started = solo_trace_begin();
    enum solo_operator op = call.routine->op;
    solo_require_initialized(&call);
    solo_require_symmetric(&call, "lock", lock, sizeof *lock, true);
    if (solo_is_checking_bounds()) solo_check_lock(&call, lock);
    solo_current_call = call;
    bool busy = op == SOLO_TEST_LOCK && !solo_lock_try(lock);
    if (busy) {
        solo_poll_spend(SOLO_FUTILE_POLL);
    } else if (op == SOLO_CLEAR_LOCK) {
        solo_step_quiet(solo_default_context(), -1);
        if (solo_is_finding_races()) solo_race_release(solo_place(lock));
        solo_lock_clear(lock);
    } else {
        if (op == SOLO_SET_LOCK) solo_lock_set(lock);
        if (solo_is_checking()) solo_check_lock_taken(&call, lock);
        if (solo_is_finding_races()) solo_race_acquire(solo_place(lock));
    }
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
    return busy;
}
