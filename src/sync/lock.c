/* A queue lock: tickets in PE 0's copy of the lock word, and a seat for each waiter.
 *
 * A PE takes a ticket by incrementing `next`, and has the lock when `serving` reaches it. `next` is
 * the top field, so its carry falls off the word. Only the holder changes the other two. The last
 * to leave sets the word back to 0, as the program first had it.
 *
 * Only the first in line watches the word. The others each watch a cache line of their own, their
 * ticket's seat, and whoever clears the lock calls the new first in line from there. So a handover
 * moves the same few lines however long the queue is. Seats are shared by hashing, and a call only
 * means "look again", which keeps the whole state in the word. This is Dice and Kogan's TWA. */
#include "sync/lock.h"

#include "memory/symbols.h"
#include "sync/printing.h"
#include "sync/wait.h"

enum { TICKET_BITS = 24, HOLDER_SHIFT = TICKET_BITS, NEXT_SHIFT = 64 - TICKET_BITS };
#define TICKET_MASK (((uint64_t)1 << TICKET_BITS) - 1)
#define ONE_TICKET ((uint64_t)1 << NEXT_SHIFT)

static uint64_t serving(uint64_t word) { return word & TICKET_MASK; }
static uint64_t next(uint64_t word) { return word >> NEXT_SHIFT; }
static int holder(uint64_t word) { return (int)(uint16_t)(word >> HOLDER_SHIFT) - 1; }
static uint64_t held_by_me(void) { return (uint64_t)(solo.me + 1) << HOLDER_SHIFT; }
static uint32_t wake_bit(uint64_t ticket) { return 1U << ticket % 32; }
static _Atomic uint64_t *word_of(const long *lock) { return (void *)solo_peer(lock, 0); }

static uint64_t ahead_of(uint64_t ticket, uint64_t word)
{
    return (ticket - serving(word)) & TICKET_MASK;
}

static _Atomic uint32_t *seat_of(const long *lock, uint64_t ticket)
{
    return &solo.job->lock_seats[(solo_mix(solo_place(lock)) + ticket) % SOLO_LOCK_SEATS].calls;
}

int solo_lock_holder(const long *lock) { return holder(*word_of(lock)); }

bool solo_lock_is_plausible(const long *lock)
{
    uint64_t word = *word_of(lock), queue = ahead_of(next(word), word);
    return !word || (queue > 0 && queue <= (uint64_t)solo.npes * SOLO_WAIT_RECORDS &&
                     holder(word) < solo.npes);
}

void solo_lock_describe(const void *lock, int holding_pe, struct solo_wait_record *record)
{
    record->lock_holder = holding_pe;
    snprintf(record->detail, sizeof record->detail, "for the lock at %.100s, which %.60s",
             solo_name_object(lock).text,
             record->lock_holder >= 0 && record->lock_holder < solo.npes
                 ? solo_phrase("PE %d holds", record->lock_holder).text
                 : "no PE holds: it was not 0 at first");
}

static void describe(const void *lock, struct solo_wait_record *record)
{
    solo_lock_describe(lock, solo_lock_holder(lock), record);
}

bool solo_lock_try(long *lock)
{
    uint64_t unlocked = 0;
    /* Acquire pairs with the release in solo_lock_clear. */
    return atomic_compare_exchange_strong_explicit(word_of(lock), &unlocked,
                                                   ONE_TICKET | held_by_me(), SOLO_ORDER_LOCK_TRY,
                                                   memory_order_relaxed);
}

/* A sleeper gets up from its seat, because a call notifies no sleeper. */
static void await_first_place(const long *lock, uint64_t ticket, struct solo_wait *wait)
{
    const _Atomic uint32_t *seat = seat_of(lock, ticket);
    while (!wait->registered) {
        /* Acquire pairs with the call: whoever has seen it also sees the word that came before. */
        uint32_t calls = atomic_load_explicit(seat, SOLO_ORDER_SEAT_LOOK);
        if (ahead_of(ticket, atomic_load_explicit(word_of(lock), memory_order_relaxed)) <= 1)
            return;
        while (!wait->registered && atomic_load_explicit(seat, memory_order_relaxed) == calls)
            solo_wait_pause(wait);
    }
}

void solo_lock_set(long *lock)
{
    if (solo_lock_try(lock)) return;
    _Atomic uint64_t *word = word_of(lock);
    uint64_t found = atomic_fetch_add_explicit(word, ONE_TICKET, memory_order_relaxed),
             ticket = next(found);
    struct solo_wait wait = {.eventcount = &solo.job->lock_events,
                             .bits = wake_bit(ticket),
                             .describe = describe,
                             .subject = lock};
    /* PEs that share CPUs yield between looks, and so leave the word alone anyway. */
    if (solo_has_core_for_each_pe() && ahead_of(ticket, found) > 1)
        await_first_place(lock, ticket, &wait);
    while (serving(atomic_load_explicit(word, SOLO_ORDER_LOCK_SERVING)) != ticket)
        solo_wait_pause(&wait);
    solo_wait_end(&wait);
    atomic_fetch_or_explicit(word, held_by_me(), memory_order_relaxed);
}

void solo_lock_clear(long *lock)
{
    solo_printing_settle();
    _Atomic uint64_t *word = word_of(lock);
    uint64_t old = ONE_TICKET | held_by_me(), successor, updated;
    do {
        successor = (serving(old) + 1) & TICKET_MASK;
        updated = !old || successor == next(old) ? 0 : next(old) << NEXT_SHIFT | successor;
    } while (!atomic_compare_exchange_weak_explicit(word, &old, updated, SOLO_ORDER_LOCK_CLEAR,
                                                    memory_order_relaxed));
    /* Clearing a lock is also a quiet, and in C11 no ordering of an update makes it a fence. */
    if (SOLO_ORDER_LOCK_QUIET == __ATOMIC_SEQ_CST) solo_full_fence_after_update();
    if (!updated) return;
    if (solo_has_core_for_each_pe() && ahead_of(next(updated), updated) > 1)
        atomic_fetch_add_explicit(seat_of(lock, successor + 1), 1, SOLO_ORDER_SEAT_CALL);
    solo_eventcount_notify(&solo.job->lock_events, wake_bit(successor));
    /* Queueing again at once would keep every PE in line, at a round of context switches for
     * each turn. Stepping aside, outside the queue, lets the line drain. */
    if (solo.crowded) solo_give_way();
}
