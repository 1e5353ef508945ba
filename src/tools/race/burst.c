/* Begins and ends bursts, and shows them to the other PEs. */
#include "tools/race/burst.h"

#include "chaos/chaos.h"
#include "pe/handles.h"
#include "tools/check/buffers.h"

#include <stdlib.h>

/* By then the run has cost about as much as clearing and scanning the largest bitmap will. */
enum { RUN_BEFORE_BURST = 4096, MOST_BITS = 1 << 26 };

static struct shared {
    _Atomic int open_count;
    struct notice {
        _Alignas(SOLO_LINE) solo_spinlock lock;
        _Atomic uint64_t first_place, bytes;
        bool seen;
    } notices[];
} * shared;

struct solo_burst solo_burst;
static struct solo_touch first_touch;
static struct {
    struct solo_call call;
    size_t length;
} run;

size_t solo_bursts_bytes(int npes)
{
    return sizeof *shared + (size_t)npes * sizeof *shared->notices;
}

void solo_bursts_open(char *memory) { shared = (void *)memory; }

static void begin(const struct solo_access *access, const struct solo_touch *touch)
{
    const struct solo_object *array = solo_known_live_object(access->remote, 1);
    /* A small object is a flag or a counter, which others watch. */
    if (!array || array->bytes <= SOLO_CHUNK_BYTES) return;
    size_t size = access->call.routine->size, misalignment = (uintptr_t)array->start % size,
           bytes = array->bytes + misalignment, row_words = bytes / size / 64 + 1;
    if (row_words > MOST_BITS / 64 / (size_t)solo.npes) return;
    uint64_t *touched = calloc(row_words * (size_t)solo.npes, sizeof *touched);
    if (!touched) return;
    solo_burst =
        (struct solo_burst){access->call, array->start - misalignment, bytes, touched, row_words};
    first_touch = *touch;
    struct notice *notice = &shared->notices[solo.me];
    notice->first_place = solo_place(array->start);
    notice->bytes = array->bytes;
    shared->open_count++;
    /* Whoever sees one of its atomics sees the notice. */
    atomic_thread_fence(memory_order_release);
}

void solo_burst_consider(const struct solo_access *access, const struct solo_touch *touch)
{
    const struct solo_routine *routine = access->call.routine;
    if (routine->family != SOLO_ATOMIC || routine->traits & (SOLO_FETCHING | SOLO_NONBLOCKING) ||
        access->context != solo_default_context() || routine != run.call.routine ||
        access->call.caller != run.call.caller) {
        run.call = access->call;
        run.length = 0;
    } else if (++run.length == RUN_BEFORE_BURST) {
        run.length = 0;
        if (solo_is_single_threaded() && !solo_is_chaotic()) begin(access, touch);
    }
}

void solo_burst_interrupt(void) { run.length = 0; }

/* As one operation for all the atomics to the PE. */
static void record_row(int pe)
{
    const uint64_t *row = &solo_burst.touched[(size_t)pe * solo_burst.row_words];
    size_t size = solo_burst.call.routine->size;
    struct solo_touch touch = first_touch;
    touch.pe = pe;
    touch.record.epoch = solo_actor_now(touch.actor);
    touch.operation = NULL;
    const char *chunk = NULL;
    uint64_t mask = 0;
    for (size_t word = 0; word < solo_burst.row_words; word++) {
        for (uint64_t bits = row[word]; bits; bits &= bits - 1) {
            const char *element =
                solo_burst.start + (64 * word + (size_t)__builtin_ctzl(bits)) * size;
            size_t offset = (uintptr_t)element % SOLO_CHUNK_BYTES;
            if (element - offset != chunk) {
                if (chunk) solo_history_add_unchained(&touch, chunk, mask);
                else solo_operation_issue(touch.actor, touch.record.context, pe, true, true);
                chunk = element - offset;
                mask = 0;
            }
            mask |= ((1UL << size) - 1) << offset;
        }
    }
    if (chunk) solo_history_add_unchained(&touch, chunk, mask);
    solo_actor_advance(touch.actor);
}

void solo_burst_end(void)
{
    if (!solo_burst.bytes) return;
    struct notice *notice = &shared->notices[solo.me];
    solo_spin_lock(&notice->lock);
    if (notice->seen) solo_actor_advance(first_touch.actor);
    else
        for (int pe = 0; pe < solo.npes; pe++) record_row(pe);
    notice->seen = false;
    notice->bytes = 0;
    shared->open_count--;
    solo_spin_unlock(&notice->lock);
    free(solo_burst.touched);
    solo_burst.bytes = 0;
}

bool solo_burst_hold(void)
{
    if (!solo_burst.bytes) return true;
    struct notice *notice = &shared->notices[solo.me];
    solo_spin_lock(&notice->lock);
    if (!notice->seen) return true;
    solo_spin_unlock(&notice->lock);
    return false;
}

void solo_burst_release(void)
{
    if (solo_burst.bytes) solo_spin_unlock(&shared->notices[solo.me].lock);
}

void solo_bursts_observe(const void *address)
{
    atomic_thread_fence(memory_order_acquire);
    if (!shared->open_count) return;
    uint64_t place = solo_place(address);
    for (struct notice *notice = shared->notices; notice < shared->notices + solo.npes; notice++) {
        if (place - notice->first_place >= notice->bytes) continue;
        solo_spin_lock(&notice->lock);
        /* Its PE's tick stands still until it ends, so this covers what is yet to come of it. */
        if (notice->bytes && !notice->seen) {
            solo_forget_the_past();
            notice->seen = true;
        }
        solo_spin_unlock(&notice->lock);
    }
}
