/* Tells whether one round of a polling loop leaves the program as it found it.
 *
 * The registers and the live stack must be the same when the round comes back to its first call,
 * and so must whatever it has stored to. Only an instrumented build shows its stores. */
#pragma once

#include "engine/scheduler/actors.h"

/* All zeros is a test that has not begun. */
struct solo_recurrence {
    const struct solo_look *first_look;
    bool has_recurred, has_failed, has_new_stores;
    unsigned rounds, store_count;
    uint32_t steps_before; /* the round that has recurred */
    uint64_t state;
    uintptr_t stack_top;
    struct solo_stored {
        const void *address;
        size_t bytes;
    } stores[16];
};

SOLO_INLINE bool solo_recurrence_is_open(const struct solo_recurrence *test)
{
    return test->first_look && !test->has_recurred && !test->has_failed;
}

void solo_recurrence_note_look(struct solo_recurrence *test, const struct solo_look *look,
                               struct solo_entry_state entry, uint32_t step_count);
void solo_recurrence_note_store(struct solo_recurrence *test, const void *address, size_t bytes);
