/* The checker's rules for locks. */
#include "observe/check/check.h"

#include "observe/check/unwritten.h"
#include "pe/map.h"
#include "sync/lock.h"
#include "sync/narrow_lock.h"

struct solo_held_locks *solo_held_locks;

/* The locks that this PE holds, by address. One thread may clear what another has set. */
struct holding {
    bool is_held;
    const void *taken_by;
    pthread_t thread;
};
static struct solo_map held;
static solo_spinlock held_lock;

static _Atomic uint64_t *bits_of(uint64_t place)
{
    return &solo_held_locks->bits[place / sizeof(long) / 64 % SOLO_COUNT(solo_held_locks->bits)];
}
static uint64_t bit_of(uint64_t place) { return (uint64_t)1 << place / sizeof(long) % 64; }

static struct holding find_holding(const long *lock, bool remove)
{
    solo_spin_lock(&held_lock);
    const struct holding *found = solo_map_find(&held, (uintptr_t)lock);
    struct holding copy = found ? *found : (struct holding){0};
    if (found && remove) solo_map_remove(&held, (uintptr_t)lock);
    solo_spin_unlock(&held_lock);
    return copy;
}

void solo_check_lock_taken(const struct solo_locking *locking)
{
    uint64_t place = solo_place(locking->lock);
    solo_spin_lock(&held_lock);
    *(struct holding *)solo_map_obtain(&held, (uintptr_t)locking->lock, sizeof(struct holding)) =
        (struct holding){true, solo_keep_caller(locking->call.caller), pthread_self()};
    solo_spin_unlock(&held_lock);
    if (locking->call.routine->size < sizeof(long)) return;
    solo_raise_to(&solo_held_locks->inverted_lowest, ~place);
    solo_raise_to(&solo_held_locks->end, place + sizeof(long));
    *bits_of(place) |= bit_of(place);
}

void solo_check_no_lock_in(const struct solo_access *access)
{
    struct solo_span span = access->remote_span;
    if (!solo_is_writable(access->remote, 1)) return;
    uint64_t start = solo_place(access->remote),
             end = solo_min(start + solo_extent(span), solo_held_locks->end);
    for (uint64_t place =
             solo_round_down(solo_max(start, ~solo_held_locks->inverted_lowest), sizeof(long));
         place < end; place += sizeof(long)) {
        const long *lock = (void *)solo_address_of(place);
        if (!(*bits_of(place) & bit_of(place)) ||
            !solo_spans_overlap(span, solo_contiguous(lock, sizeof *lock)))
            continue;
        /* Places share bits, so the word itself has the last say. */
        int holder = solo_lock_holder(lock);
        if (holder < 0 || !solo_lock_is_plausible(lock)) continue;
        solo_warn(&access->call, SOLO_LOCK_MISUSE,
                  "only the lock routines may touch a lock that is in use: what it holds differs "
                  "between libraries",
                  "on the lock at %s, which PE %d holds", solo_name_object(lock).text, holder);
        return;
    }
}

void solo_check_lock(const struct solo_locking *locking)
{
    const struct solo_call *call = &locking->call;
    const long *lock = locking->lock;
    bool is_narrow = call->routine->size < sizeof *lock;
    struct solo_span word = solo_contiguous(lock, call->routine->size);
    solo_check_buffer(call, "lock", word);
    if (!solo_is_checking()) return;
    solo_check_thread(call);
    solo_check_written(call, "lock", word, solo.me);
    /* PE 0's copy is the lock, and the others stay as the program left them. */
    if (is_narrow ? solo.me != 0 && *(const int *)word.start
                  : (solo.me != 0 && *lock) || !solo_lock_is_plausible(lock))
        solo_fail(call, SOLO_LOCK_MISUSE,
                  "a lock starts as 0 on every PE, and only the lock routines touch it",
                  "with a lock that is not zero, at %s", solo_name_object(lock).text);
    bool clears = call->routine->op == SOLO_CLEAR_LOCK;
    struct holding holding = find_holding(lock, clears);
    if (clears && !holding.is_held) {
        int holder = is_narrow ? solo_narrow_lock_holder(lock) : solo_lock_holder(lock);
        solo_fail(call, SOLO_LOCK_MISUSE, "shmem_test_lock returns 0 when it has taken the lock",
                  "on %s, which %s holds", solo_name_object(lock).text,
                  holder < 0 ? "no PE" : solo_phrase("PE %d", holder).text);
    }
    if (clears && !is_narrow) *bits_of(solo_place(lock)) &= ~bit_of(solo_place(lock));
    if (clears || !holding.is_held || !pthread_equal(holding.thread, pthread_self())) return;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_LOCK_MISUSE,
                       call->routine->op == SOLO_SET_LOCK ? SOLO_FATAL : SOLO_WARNING,
                       "on %s, which it holds already", solo_name_object(lock).text);
    solo_finding_add(&finding, solo_site_of(holding.taken_by), "it took the lock here");
    solo_report(&finding);
}
