/* A plain ticket lock in PE 0's copy of the word, which the last to leave sets back to 0. */
#include "sync/narrow_lock.h"

#include "sync/lock.h"
#include "sync/printing.h"
#include "sync/wait.h"

enum {
    TICKET_MASK = SOLO_MOST_NARROW_WAITERS,
    HOLDER_SHIFT = 10,
    HOLDER_MASK = SOLO_MAX_PES - 1,
    NEXT_SHIFT = 22
};
#define ONE_TICKET (UINT32_C(1) << NEXT_SHIFT)

static _Atomic uint32_t *word_of(const void *lock) { return (void *)solo_peer(lock, 0); }
static uint32_t held_by_me(void) { return (uint32_t)solo.me << HOLDER_SHIFT; }
static uint32_t wake_bit(uint32_t ticket) { return 1U << ticket % 32; }

int solo_narrow_lock_holder(const void *lock)
{
    uint32_t word = *word_of(lock);
    return word ? (int)(word >> HOLDER_SHIFT & HOLDER_MASK) : -1;
}

static void describe(const void *lock, struct solo_wait_record *record)
{
    solo_lock_describe(lock, solo_narrow_lock_holder(lock), record);
}

bool solo_narrow_lock_try(const void *lock)
{
    return atomic_compare_exchange_strong(word_of(lock), &(uint32_t){0}, ONE_TICKET | held_by_me());
}

/* Returns false if the queue is full. */
static bool take_ticket(_Atomic uint32_t *word, uint32_t *ticket)
{
    uint32_t old = *word;
    do {
        *ticket = old >> NEXT_SHIFT;
        if (((*ticket - old) & TICKET_MASK) == SOLO_MOST_NARROW_WAITERS) return false;
    } while (!atomic_compare_exchange_weak(word, &old, old + ONE_TICKET));
    return true;
}

void solo_narrow_lock_set(const void *lock)
{
    _Atomic uint32_t *word = word_of(lock);
    uint32_t ticket;
    while (!take_ticket(word, &ticket)) solo_nap(SOLO_MS);
    struct solo_wait wait = {.eventcount = &solo.job->lock_events,
                             .bits = wake_bit(ticket),
                             .describe = describe,
                             .subject = lock};
    while ((*word & TICKET_MASK) != ticket) solo_wait_pause(&wait);
    solo_wait_end(&wait);
    *word |= held_by_me();
}

void solo_narrow_lock_clear(const void *lock)
{
    solo_printing_settle();
    _Atomic uint32_t *word = word_of(lock);
    uint32_t old = *word, successor, updated;
    do {
        successor = (old + 1) & TICKET_MASK;
        updated = !old || successor == old >> NEXT_SHIFT
                      ? 0
                      : old >> NEXT_SHIFT << NEXT_SHIFT | successor;
    } while (!atomic_compare_exchange_weak(word, &old, updated));
    solo_full_fence_after_update();
    if (updated) solo_eventcount_notify(&solo.job->lock_events, wake_bit(successor));
    if (updated && solo.crowded) solo_give_way();
}
