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

/* The detector agrees: nobody learns anything from an atomic that has changed nothing. */
enum solo_effect solo_effect_given(const struct solo_step *step, uint64_t word)
{
    return solo_compare(step->type, word, step->cmp, step->operand) ? SOLO_EFFECT_WRITE
                                                                    : SOLO_EFFECT_READ;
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

bool solo_step_only_reads(const struct solo_step *step)
{
    return step->is_pure && step->remote.effect == SOLO_EFFECT_READ &&
           step->local.start == step->local.end;
}

/* Without a race, all that such a round can learn is in its steps. */
bool solo_may_cut_futile_rounds(solo_premises premises) { return premises & SOLO_NO_DATA_RACE; }

bool solo_may_erase_round(solo_premises premises, bool loads_symmetric_memory)
{
    return solo_may_cut_futile_rounds(premises) &&
           (!loads_symmetric_memory || premises & SOLO_LOOPS_LOAD_CONSTANTS);
}

/* Each word that is chosen in vain costs a run. */
bool solo_may_choose_awaited_word(solo_premises premises, size_t words)
{
    enum { MOST_WORDS = 8 };
    return premises & SOLO_NO_DATA_RACE && words > 1 && words <= MOST_WORDS;
}

enum { FILTER_WORDS = SOLO_COUNT((struct solo_constants){0}.loaded), BYTES_FOR_A_BIT = 4 };

/* The same place on any PE has the same bit. */
void solo_constants_add(_Atomic uint64_t *filter, struct solo_footprint range)
{
    const uint64_t bits = 64 * (uint64_t)FILTER_WORDS;
    if (range.start == range.end || range.start >= SOLO_PRIVATE_PLACE) return;
    uint64_t first = range.start / BYTES_FOR_A_BIT;
    uint64_t count = solo_min((range.end - 1) / BYTES_FOR_A_BIT - first + 1, bits);
    for (uint64_t done = 0, more; done < count; done += more) {
        uint64_t bit = (first + done) % bits;
        more = solo_min(count - done, 64 - bit % 64);
        uint64_t mask = (more < 64 ? (UINT64_C(1) << more) - 1 : UINT64_MAX) << bit % 64;
        if (~filter[bit / 64] & mask) filter[bit / 64] |= mask;
    }
}

bool solo_constants_merge(struct solo_constants *all, const struct solo_constants *some)
{
    bool holds = true;
    for (size_t i = 0; i < FILTER_WORDS; i++) {
        if (some->loaded[i]) all->loaded[i] |= some->loaded[i];
        if (some->written[i]) all->written[i] |= some->written[i];
        holds &= !(all->loaded[i] & all->written[i]);
    }
    return holds;
}
