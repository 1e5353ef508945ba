/* Every rule by which two steps are taken to be independent. */
#include "model/independence.h"

enum solo_effect solo_effect_of(const struct solo_routine *routine)
{
    if (!solo_writes_remote(routine)) return SOLO_EFFECT_READ;
    if (routine->family != SOLO_ATOMIC || routine->traits & SOLO_FETCHING) return SOLO_EFFECT_WRITE;
    switch (routine->op) {
    case SOLO_SUM: return routine->size == 4 ? SOLO_EFFECT_ADD_32 : SOLO_EFFECT_ADD_64;
    case SOLO_AND: return SOLO_EFFECT_AND;
    case SOLO_OR: return SOLO_EFFECT_OR;
    case SOLO_XOR: return SOLO_EFFECT_XOR;
    default: return SOLO_EFFECT_WRITE;
    }
}

struct solo_footprint solo_footprint_of_code(solo_premises premises, struct solo_reach reach)
{
    if (premises & SOLO_NO_DATA_RACE && !reach.store_may_land_operations) return SOLO_NO_BYTES;
    bool reaches_peers = reach.has_pointer_to_peer || reach.store_may_land_operations;
    return solo_all_memory_of(reaches_peers ? SOLO_EVERY_PE : reach.pe, SOLO_EFFECT_WRITE);
}

bool solo_may_ignore_range(solo_premises premises, const struct solo_access *access,
                           bool is_inexact)
{
    bool only_moves_data = !access->signal && access->call.routine->family != SOLO_ATOMIC;
    return premises & SOLO_NO_DATA_RACE && premises & SOLO_NO_FLAG_RACE && only_moves_data &&
           is_inexact;
}

bool solo_may_ignore_buffer(solo_premises premises) { return premises & SOLO_NO_DATA_RACE; }

/* All files are one place, at the top of PE 0's private addresses, where no memory lies. */
struct solo_footprint solo_footprint_of_files(solo_premises premises, bool writes)
{
    const uint64_t place = UINT64_MAX - 1;
    return (struct solo_footprint){place, premises & SOLO_NO_SHARED_FILES ? place : place + 1, 0,
                                   writes ? SOLO_EFFECT_WRITE : SOLO_EFFECT_READ};
}

bool solo_may_ignore_choice(solo_premises premises, const struct solo_step *choice)
{
    enum solo_choice_kind kind = choice->choice.kind;
    bool is_about_data = kind == SOLO_CHOICE_GET_ORDER || kind == SOLO_CHOICE_EARLY_DEST;
    return choice->is_redundant ||
           (is_about_data && premises & SOLO_NO_DATA_RACE && premises & SOLO_NO_FLAG_RACE);
}

bool solo_meet_in_one_word(const struct solo_step *wait, const struct solo_step *write)
{
    return wait->awaits_word && write->has_values && wait->remote.pe == write->remote.pe &&
           wait->remote.start == write->remote.start && wait->remote.end == write->remote.end &&
           wait->local.start == wait->local.end;
}

uint64_t solo_widen_word(const struct solo_step *wait, uint64_t bits)
{
    unsigned unused = 64 - 8 * (unsigned)(wait->remote.end - wait->remote.start);
    bits <<= unused;
    return solo_is_signed(wait->type) ? (uint64_t)((int64_t)bits >> unused) : bits >> unused;
}

bool solo_wait_accepts(const struct solo_step *wait, int cmp, uint64_t bits)
{
    return solo_compare(wait->type, solo_widen_word(wait, bits), cmp, wait->operand);
}

/* The program cannot tell the two orders apart if it never learns the value. But the detector can:
 * a wait that follows a write may learn from it, and so hide a race that the other order has. */
bool solo_wait_ignores_write(const struct solo_step *wait, const struct solo_step *write,
                             bool write_is_first)
{
    return solo_meet_in_one_word(wait, write) && wait->result_is_unused && !write->landed_early &&
           (!write_is_first || wait->learns_only_what_it_needs) &&
           solo_wait_accepts(wait, wait->cmp, write->before) &&
           solo_wait_accepts(wait, wait->cmp, write->after);
}
