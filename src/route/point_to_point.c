/* Routes for the calls that one PE makes alone: accesses, waits, ordering and locks. */
#include "route/show.h"

#include "sync/remote.h"

/* The usual case, which needs none of the diagnoses. */
SOLO_INLINE bool is_plainly_valid(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    size_t bytes = solo_product(access->block, routine->size);
    bool has_buffer = routine->family != SOLO_ATOMIC || routine->traits & SOLO_NONBLOCKING;
    access->context = solo_default_context();
    access->target = access->pe;
    access->remote_span = solo_contiguous(access->remote, bytes);
    access->local_span = solo_contiguous(access->local, has_buffer ? bytes : 0);
    return access->context_handle == SHMEM_CTX_DEFAULT && solo.depth &&
           (unsigned)access->pe < (unsigned)solo.npes && (access->local || !has_buffer) &&
           solo_translate(access->remote, bytes, access->pe, &access->mapped);
}

SOLO_INLINE uint64_t carry_out(struct solo_access *access)
{
    SOLO_BEFORE(access, access);
    solo.engine->access(access);
    struct solo_poll poll;
    solo_classify_access(&solo_own_loop, access, &poll);
    solo_show_poll(&poll);
    SOLO_AFTER(access, access);
    return access->fetched;
}

void solo_route_access(struct solo_access *access)
{
    solo_require_access(access);
    carry_out(access);
}

void solo_route_transfer(void *remote, void *local, size_t count, int pe, shmem_ctx_t ctx,
                         const struct solo_routine *routine, const void *caller)
{
    struct solo_access access;
    solo_access_begin(&access, (struct solo_call){routine, caller}, ctx, pe, remote, local, count);
    if (SOLO_UNLIKELY(!is_plainly_valid(&access))) solo_require_access(&access);
    carry_out(&access);
}

uint64_t solo_route_atomic(void *remote, uint64_t value, uint64_t condition, int pe,
                           shmem_ctx_t ctx, const struct solo_routine *routine, const void *caller,
                           void *fetch)
{
    char *mapped;
    if (!(routine->traits & SOLO_NONBLOCKING) &&
        solo_bypasses_tools(routine, ctx, pe, remote, &mapped)) {
        uint64_t old = solo_atomic(routine, pe, remote, mapped, value, condition);
        solo_note_atomic(routine, mapped, old, value, condition);
        return old;
    }
    struct solo_access access;
    solo_access_begin(&access, (struct solo_call){routine, caller}, ctx, pe, remote, fetch, 1);
    access.value = value;
    access.condition = condition;
    if (SOLO_UNLIKELY(!is_plainly_valid(&access))) solo_require_access(&access);
    return carry_out(&access);
}

size_t solo_route_watch(struct solo_watch *watch)
{
    solo_require_watch(watch);
    SOLO_BEFORE(watch, watch);
    solo.engine->watch(watch);
    struct solo_poll poll;
    solo_classify_watch(&solo_own_loop, watch, solo.me, &poll);
    solo_show_poll(&poll);
    SOLO_AFTER(watch, watch);
    return watch->result;
}

void solo_route_order(struct solo_call call, const void *handle, bool has_list, const int *pes,
                      size_t count)
{
    solo_require_initialized(&call);
    if (!handle) return;
    struct solo_order order = {call, solo_require_context(&call, handle), -1,
                               call.routine->family == SOLO_FENCE};
    if (count) solo_route_require_pointer(call, "target_pes", pes);
    for (size_t i = 0; i < count; i++) solo_require_pe(&call, order.context, pes[i]);
    SOLO_SHOW(solo_before.call, &call);
    if (!has_list) solo_step_order(&order);
    for (size_t i = 0; i < count; i++) {
        order.target = solo_triplet_pe(order.context->members, pes[i]);
        solo_step_order(&order);
    }
    SOLO_SHOW(solo_after.call, &call);
}

bool solo_route_lock(struct solo_call call, long *lock)
{
    struct solo_locking locking = {call, lock};
    solo_require_initialized(&call);
    solo_require_symmetric(&call, "lock", lock, call.routine->size, true);
    solo_current_call = call;
    SOLO_SHOW(solo_before.call, &call);
    if (call.routine->op == SOLO_CLEAR_LOCK) solo_step_quiet(&call, solo_default_context());
    SOLO_SHOW(solo_before.locking, &locking);
    solo.engine->locking(&locking);
    struct solo_poll poll;
    solo_classify_locking(&solo_own_loop, &locking, &poll);
    solo_show_poll(&poll);
    SOLO_AFTER(locking, &locking);
    return locking.was_busy;
}
