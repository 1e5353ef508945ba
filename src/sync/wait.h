/* The one policy for everything that blocks: spin, then yield, then sleep.
 *
 *     struct solo_wait wait = {.eventcount = ..., .describe = ...};
 *     while (!condition) solo_wait_pause(&wait);
 *     solo_wait_end(&wait);
 *
 * The pause before the first sleep only registers with the eventcount, so the condition is read
 * once more before sleeping. Every sleep has a time-out, because a store through shmem_ptr notifies
 * nobody. */
#pragma once

#include "pe/runtime.h"

struct solo_wait {
    struct solo_eventcount *eventcount; /* NULL in a wait on the PE's own symmetric memory */
    const void *watched;
    size_t watched_bytes;
    uint32_t bits; /* which notifications concern this waiter; 0 for all */
    bool sleeps_at_once;
    /* Says what is awaited, for a deadlock report. */
    void (*describe)(const void *subject, struct solo_wait_record *record);
    const void *subject;

    bool registered, published;
    unsigned spins, quick_wakeups;
    uint64_t deaf_until;
    uint32_t count_seen;
    uint64_t started;
    struct solo_wait_record *record;
};

/* About 3 us: longer than a cache line takes between any two cores. */
enum { SOLO_SPINS = 128 };

void solo_wait_rest(struct solo_wait *wait);
void solo_wait_deregister(struct solo_wait *wait);

/* After a context switch the clock's pages are cold, so in calm times only some yields are timed.
 */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL unsigned solo_untimed_yields;
SOLO_INLINE bool solo_yield_untimed(void)
{
    if (!solo_untimed_yields) return false;
    solo_untimed_yields--;
    solo_yield();
    return true;
}

SOLO_INLINE void solo_wait_pause(struct solo_wait *wait)
{
    if (!solo.crowded && wait->spins < SOLO_SPINS) {
        wait->spins++;
        solo_cpu_relax();
    } else if (wait->registered || wait->sleeps_at_once || !solo_yield_untimed()) {
        solo_wait_rest(wait);
    }
}

SOLO_INLINE void solo_wait_end(struct solo_wait *wait)
{
    if (SOLO_UNLIKELY(wait->registered)) solo_wait_deregister(wait);
}

/* Lets another PE have this CPU, unless that would hand it to a CPU hog. */
void solo_give_way(void);

void solo_wake_watchers(int pe, const void *address, size_t bytes);

/* Follows every write to a PE's memory. */
SOLO_INLINE void solo_notify(int pe, const void *address, size_t bytes)
{
    if (SOLO_UNLIKELY(atomic_load_explicit(&solo.listening[(unsigned)pe], memory_order_relaxed)))
        solo_wake_watchers(pe, address, bytes);
}

/* A program that polls is waiting too. Each look spends credit, and a look that finds what the
 * last one found spends much more. When none is left, the thread gives way. */
struct solo_polling {
    uint64_t last_seen;
    int credit;
};
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_polling solo_polling;
enum { SOLO_FUTILE_POLL = 256 };

void solo_poll_rest(void);

SOLO_INLINE void solo_poll_spend(int credit)
{
    if (SOLO_UNLIKELY((solo_polling.credit -= credit) < 0)) solo_poll_rest();
}

SOLO_INLINE void solo_polled(const void *word, uint64_t value)
{
    uint64_t seen = (uintptr_t)word + (value << 48 | value >> 16), before = solo_polling.last_seen;
    solo_polling.last_seen = seen;
    solo_poll_spend(seen == before ? SOLO_FUTILE_POLL : 1);
}
