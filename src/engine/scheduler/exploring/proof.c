/* Proves that a polling loop is stuck. */
#include "engine/scheduler/exploring/proof.h"

#include "base/state_hash.h"
#include "memory/heap.h"

const void *(*solo_thread_storage_of_hooks)(size_t *bytes);

/* The first rounds may still leave new litter in unused parts of the stack. */
enum { MOST_TRIES = 4 };

static bool is_under_way(const struct solo_proof *proof)
{
    return proof->first_look && !proof->is_done && !proof->has_failed;
}

static bool hash_process(uintptr_t stack, struct solo_process_hash *hash)
{
    uintptr_t other_stacks[SOLO_MOST_THREADS];
    struct solo_hash_request request = {.stack = stack, .other_stacks = other_stacks};
    SOLO_EACH_OWN_ACTOR(actor)
        if (actor != solo_this_actor) other_stacks[request.other_count++] = actor->stack_in_use;
    request.included[0] = (struct solo_range){solo.statics, solo.statics_bytes};
    request.included[1] = (struct solo_range){solo.heap, solo_heap_extent()};
    if (solo_thread_storage_of_hooks)
        request.excluded.start = solo_thread_storage_of_hooks(&request.excluded.bytes);
    return solo_hash_process(&request, hash);
}

void solo_proof_look(struct solo_proof *proof, const struct solo_look *look,
                     struct solo_entry_state entry, uint32_t step_count)
{
    struct solo_process_hash hash;
    if (proof->is_done || proof->has_failed || (proof->first_look && proof->first_look != look))
        return;
    if (proof->tries++ == MOST_TRIES || !hash_process(entry.stack, &hash)) {
        proof->has_failed = true;
        return;
    }
    uint64_t stack = hash.stack + entry.registers;
    proof->is_done = proof->first_look && !proof->is_spoilt && stack == proof->stack;
    if (proof->is_done) return;
    proof->first_look = look;
    proof->stack = stack;
    proof->stack_start = entry.stack;
    proof->steps_before = step_count;
    proof->is_spoilt = false;
}

void solo_proof_leave(struct solo_proof *proof)
{
    struct solo_process_hash hash = {0};
    if (!is_under_way(proof) || proof->is_spoilt) return;
    proof->has_failed = !hash_process(proof->stack_start, &hash);
    proof->memory = hash.rest;
}

void solo_proof_enter(struct solo_proof *proof)
{
    struct solo_process_hash hash;
    if (is_under_way(proof) && !proof->is_spoilt)
        proof->is_spoilt = !hash_process(proof->stack_start, &hash) || hash.rest != proof->memory;
}
