/* The engine that does everything at once. */
#include "engine/engines.h"

#include "coll/perform.h"
#include "memory/copy.h"
#include "sync/job_barrier.h"
#include "sync/lock.h"
#include "sync/narrow_lock.h"
#include "sync/remote.h"
#include "sync/watch.h"

#include <string.h>

SOLO_INLINE void copy(struct solo_span dest, struct solo_span source)
{
    if (SOLO_LIKELY(dest.pieces == 1 && source.pieces == 1 && dest.piece_bytes == sizeof(long)))
        memmove(dest.start, source.start, sizeof(long));
    else solo_copy_span(dest, source);
}

void solo_direct_access(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_span mapped = access->remote_span;
    mapped.start = access->mapped;
    if (routine->family == SOLO_ATOMIC) {
        access->fetched = solo_atomic(routine, access->target, access->remote, access->mapped,
                                      access->value, access->condition);
        uint32_t narrow = (uint32_t)access->fetched;
        if (access->local)
            memcpy(access->local, routine->size == 4 ? (void *)&narrow : &access->fetched,
                   routine->size);
    } else if (routine->family == SOLO_GET) {
        copy(access->local_span, mapped);
        solo_finish_get();
    } else {
        copy(mapped, access->local_span);
        solo_notify(access->target, access->remote, solo_extent(mapped));
        if (access->signal)
            solo_signal(access->target, access->signal, access->mapped_signal, access->value,
                        access->signal_op);
    }
}

void solo_direct_order(const struct solo_order *order)
{
    if (order->is_fence) solo_fence();
    else solo_quiet();
}

void solo_direct_watch(struct solo_watch *watch) { watch->result = solo_watch(watch); }

void solo_direct_locking(struct solo_locking *locking)
{
    enum solo_operator op = locking->call.routine->op;
    long *lock = locking->lock;
    bool is_narrow = locking->call.routine->size < sizeof *lock;
    if (op == SOLO_SET_LOCK) is_narrow ? solo_narrow_lock_set(lock) : solo_lock_set(lock);
    else if (op == SOLO_CLEAR_LOCK)
        is_narrow ? solo_narrow_lock_clear(lock) : solo_lock_clear(lock);
    else locking->was_busy = !(is_narrow ? solo_narrow_lock_try(lock) : solo_lock_try(lock));
}

void solo_direct_poll(const struct solo_poll *poll)
{
    /* Where PEs have CPUs of their own, a loop of gets harms nobody. */
    if (poll->ends_loop || (poll->call->routine->family == SOLO_GET && !solo.crowded)) return;
    bool is_futile = poll->is_failed_test || poll->kind == SOLO_SAME_VALUE;
    solo_poll_spend(is_futile ? SOLO_FUTILE_POLL : 1);
}

static const char *posted_note(const struct solo_exchange *exchange, int member)
{
    return solo_group_posted(exchange->group, member, exchange->bytes);
}

void solo_direct_exchange(struct solo_exchange *exchange)
{
    struct solo_group *group = exchange->group;
    SOLO_ASSERT(exchange->bytes <= group->staging_bytes);
    exchange->serial = solo_mix(group->state->registered.serial) + group->round;
    exchange->first_member = 0;
    exchange->note_of = posted_note;
    exchange->write(exchange, solo_group_outbox(group, exchange->bytes));
    solo_group_sync(group);
    exchange->read(exchange);
    /* Those that agree with the first must not go on to work with those that do not. */
    solo_group_sync(group);
}

void solo_direct_collective(struct solo_collective *collective)
{
    solo_perform_collective(collective);
}

void solo_direct_meet(const struct solo_meeting *meeting)
{
    if (meeting->group) solo_group_sync(meeting->group);
    else solo_job_barrier(NULL);
}

const struct solo_engine solo_direct_engine = {
    .access = solo_direct_access,
    .order = solo_direct_order,
    .watch = solo_direct_watch,
    .locking = solo_direct_locking,
    .exchange = solo_direct_exchange,
    .collective = solo_direct_collective,
    .meet = solo_direct_meet,
    .poll = solo_direct_poll,
};
