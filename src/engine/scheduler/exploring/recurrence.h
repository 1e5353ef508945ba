/* Tells whether a round of a polling loop has left its thread as it was.
 *
 * The program's live registers and its stack must be the same when it comes back to a look, and so
 * must whatever it has stored to. Only an instrumented build shows its stores. */
#pragma once

#include "base/unwind.h"
#include "engine/scheduler/actors.h"

/* A thread's coming to a look. */
struct solo_arrival {
    uint64_t look; /* a hash, which is never 0 */
    uint64_t steps_taken;
    uint32_t last_step, step_count; /* the thread's, and the run's */
    uint32_t changes;               /* how often the thread had had news by then */
    bool is_repeated;               /* it had made that look before, with no news since */
    struct solo_thread_state state;
};

struct solo_recurrence {
    unsigned arrival_count, store_count;
    /* Since the last arrival. */
    unsigned load_count;
    bool has_other_accesses; /* than those in `loads` */

    struct solo_arrival arrivals[SOLO_MOST_READS]; /* the last at each look */
    struct solo_stored {
        const void *address;
        size_t bytes;
        uint64_t first_hash;
    } stores[16];
    struct solo_footprint loads[16]; /* of symmetric memory */
};

SOLO_INLINE void solo_recurrence_forget(struct solo_recurrence *test)
{
    test->arrival_count = test->store_count = 0;
}

/* Where the thread was interrupted, or else its state at the call that returns to `caller`. Returns
 * false if that is unknown, or is on a stack of more than `most_stack` bytes. */
bool solo_recurrence_capture(const struct solo_recurrence *test,
                             const struct solo_entry_state *interrupted, const void *caller,
                             size_t most_stack, struct solo_thread_state *state);
/* Returns the last arrival at the same look if the state was the same, or else NULL. */
const struct solo_arrival *solo_recurrence_find(const struct solo_recurrence *test,
                                                const struct solo_arrival *arrival);
void solo_recurrence_add(struct solo_recurrence *test, const struct solo_arrival *arrival);

void solo_recurrence_note_store(struct solo_recurrence *test, const void *address, size_t bytes);
void solo_recurrence_note_load(struct solo_recurrence *test, const void *address, size_t bytes);
