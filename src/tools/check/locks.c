/* The checker's rules for locks. */
#include "memory/symbols.h"
#include "sync/lock.h"
#include "tools/check/buffers.h"
#include "tools/check/check.h"

/* The locks that this PE holds. One thread may clear what another has set. */
static struct holding {
    const long *lock;
    const void *taken_by;
    pthread_t thread;
} * held;
static size_t held_count;
static solo_spinlock held_lock;

static struct holding find_holding(const long *lock, bool remove)
{
    struct holding found = {0};
    solo_spin_lock(&held_lock);
    for (size_t i = held_count; i-- && !found.lock;) {
        if (held[i].lock != lock) continue;
        found = held[i];
        if (remove) held[i] = held[--held_count];
    }
    solo_spin_unlock(&held_lock);
    return found;
}

void solo_check_lock_taken(const struct solo_call *call, const long *lock)
{
    solo_spin_lock(&held_lock);
    held = solo_resize(held, (held_count + 1) * sizeof *held);
    held[held_count++] = (struct holding){lock, call->caller, pthread_self()};
    solo_spin_unlock(&held_lock);
}

void solo_check_lock(const struct solo_call *call, const long *lock)
{
    solo_check_buffer(call, "lock", solo_contiguous(lock, sizeof *lock));
    if (!solo_is_checking()) return;
    /* PE 0's copy is the lock, and the others stay as the program left them. */
    if ((solo.me != 0 && *lock) || !solo_lock_is_plausible(lock))
        solo_fail(call, SOLO_LOCK_MISUSE,
                  "a lock starts as 0 on every PE, and only the lock routines touch it",
                  "with a lock that is not zero, at %s", solo_name_object(lock).text);
    bool clears = call->routine->op == SOLO_CLEAR_LOCK;
    struct holding holding = find_holding(lock, clears);
    if (clears && !holding.lock) {
        int holder = solo_lock_holder(lock);
        solo_fail(call, SOLO_LOCK_MISUSE, "shmem_test_lock returns 0 when it has taken the lock",
                  "on %s, which %s holds", solo_name_object(lock).text,
                  holder < 0 ? "no PE" : solo_phrase("PE %d", holder).text);
    }
    if (call->routine->op != SOLO_SET_LOCK || !holding.lock ||
        !pthread_equal(holding.thread, pthread_self()))
        return;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_LOCK_MISUSE, SOLO_FATAL,
                       "on %s, which it holds already", solo_name_object(lock).text);
    solo_finding_add(&finding, solo_site_of(holding.taken_by), "it took the lock here");
    solo_report_fatal(&finding);
}
