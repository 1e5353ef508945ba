/* Proves that a polling loop is stuck: that one round of it leaves the program as it found it.
 *
 * The registers and the stack must be the same when the round comes back to its first look. The
 * rest of the process's memory must not change between any return from the library and the next
 * call. What the library itself changes in between, such as a count of calls, is none of the
 * program's. */
#pragma once

#include "engine/scheduler/actors.h"

/* All zeros is a proof that has not begun. */
struct solo_proof {
    const struct solo_look *first_look;
    bool is_done, has_failed, is_spoilt;
    unsigned tries;
    uint32_t steps_before;
    uintptr_t stack_start;
    uint64_t stack, memory;
};

void solo_proof_look(struct solo_proof *proof, const struct solo_look *look,
                     struct solo_entry_state entry, uint32_t step_count);
void solo_proof_leave(struct solo_proof *proof);
void solo_proof_enter(struct solo_proof *proof);

/* Memory that is the library's and not the program's, though it lies in another module. */
extern SOLO_HIDDEN const void *(*solo_thread_storage_of_hooks)(size_t *bytes);
