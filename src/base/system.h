/* Thin covers for the kernel: time, futexes, memory policy and process facts. */
#pragma once

#include "base/memory_orders.h"
#include "base/platform.h"

#include <sys/single_threaded.h>
#include <sys/types.h>

#define SOLO_US ((uint64_t)1000)
#define SOLO_MS (1000 * SOLO_US)
#define SOLO_SECOND (1000 * SOLO_MS)

/* Monotonic nanoseconds, comparable between processes. */
uint64_t solo_now(void);
/* Nanoseconds on one of the CPU-time clocks. It is a system call. */
uint64_t solo_cpu_time(clockid_t clock);
void solo_nap(uint64_t ns);

/* A wake reaches the sleepers whose `bits` share a bit with its own. Both work across processes. */
#define SOLO_FUTEX_ALL UINT32_MAX
void solo_futex_wait(const void *word, uint32_t seen, uint32_t bits, uint64_t deadline);
void solo_futex_wake(const void *word, uint32_t bits);

/* An eventcount: what sleepers sleep on while they wait for some other word to change. */
struct solo_eventcount {
    _Atomic uint32_t count, sleepers;
};

/* Call after changing the word. No fence orders the two, so that this costs one load: a sleeper
 * that arrives at that very moment is missed, and wakes by its time-out. */
SOLO_INLINE void solo_eventcount_notify(struct solo_eventcount *eventcount, uint32_t bits)
{
    if (SOLO_LIKELY(!atomic_load_explicit(&eventcount->sleepers, memory_order_relaxed))) return;
    atomic_fetch_add_explicit(&eventcount->count, 1, SOLO_ORDER_EVENTCOUNT_NOTIFY);
    solo_futex_wake(&eventcount->count, bits);
}

/* For short critical sections. All zeros is unlocked, and it works in shared memory. */
typedef _Atomic uint32_t solo_spinlock;
void solo_spin_contend(solo_spinlock *lock);

SOLO_INLINE void solo_spin_lock(solo_spinlock *lock)
{
    if (SOLO_UNLIKELY(atomic_exchange_explicit(lock, 1, memory_order_acquire)))
        solo_spin_contend(lock);
}

SOLO_INLINE void solo_spin_unlock(solo_spinlock *lock)
{
    atomic_store_explicit(lock, 0, memory_order_release);
}

SOLO_INLINE bool solo_is_single_threaded(void) { return __libc_single_threaded; }

/* For a lock in private memory whose holder starts no thread. One thread needs no lock. */
SOLO_INLINE void solo_private_lock(solo_spinlock *lock)
{
    if (!solo_is_single_threaded()) solo_spin_lock(lock);
}

size_t solo_page_size(void);
size_t solo_physical_memory(void);
/* The soft limit on a resource, SIZE_MAX if there is none. */
size_t solo_resource_limit(int resource);

/* Asks that untouched pages of the range come from a NUMA node. Returns 0 or -errno. */
int solo_prefer_node(void *start, size_t bytes, int node);

/* Reads the start of a small file as a string. Returns false if it is unreadable or empty. */
SOLO_PRINTF(3) bool solo_read_text(char *text, size_t capacity, const char *path_format, ...);

/* The CPUs that this process can keep busy, given its affinity mask and cgroup quota. */
int solo_usable_cpus(void);

/* mprotect, but unseen by sanitizers, whose own variables may lie in the range. */
void solo_protect(void *start, size_t bytes, int protection);
