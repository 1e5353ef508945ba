/* Tells whether one round of a polling loop leaves the program as it found it. */
#include "engine/scheduler/exploring/recurrence.h"

#include "base/state_hash.h"

#include <sys/uio.h>
#include <unistd.h>

/* The first rounds may still leave new litter in unused parts of the stack. */
enum { MOST_ROUNDS = 4, MOST_STACK = 8 << 20, LONGEST_STORE = 4096 };

/* Through the kernel, because the program may have unmapped what it stored to. */
static uint64_t hash_stored(struct solo_stored stored)
{
    char bytes[LONGEST_STORE];
    ssize_t count = process_vm_readv(getpid(), &(struct iovec){bytes, stored.bytes}, 1,
                                     &(struct iovec){(void *)stored.address, stored.bytes}, 1, 0);
    return count < 0 ? solo_now() : solo_hash_bytes(bytes, (size_t)count);
}

void solo_recurrence_note_look(struct solo_recurrence *test, const struct solo_look *look,
                               struct solo_entry_state entry, uint32_t step_count)
{
    if (test->has_recurred || test->has_failed || (test->first_look && test->first_look != look))
        return;
    test->stack_top = solo_this_actor->stack_top;
    test->has_failed = test->rounds++ == MOST_ROUNDS || test->stack_top - entry.stack > MOST_STACK;
    if (test->has_failed) return;
    uint64_t state =
        entry.registers + solo_hash_bytes((const void *)entry.stack, test->stack_top - entry.stack);
    for (unsigned i = 0; i < test->store_count; i++)
        state = solo_mix(state) + hash_stored(test->stores[i]);
    test->has_recurred = test->first_look && !test->has_new_stores && state == test->state;
    if (test->has_recurred) return;
    test->first_look = look;
    test->state = state;
    test->steps_before = step_count;
    test->has_new_stores = false;
}

void solo_recurrence_note_store(struct solo_recurrence *test, const void *address, size_t bytes)
{
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    bool is_on_stack = (uintptr_t)address >= here && (uintptr_t)address < test->stack_top;
    if (!solo_recurrence_is_open(test) || is_on_stack) return;
    for (unsigned i = 0; i < test->store_count; i++)
        if (test->stores[i].address == address && test->stores[i].bytes >= bytes) return;
    test->has_new_stores = true;
    test->has_failed = test->store_count == SOLO_COUNT(test->stores) || bytes > LONGEST_STORE;
    if (!test->has_failed) test->stores[test->store_count++] = (struct solo_stored){address, bytes};
}
