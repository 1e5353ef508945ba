/* Which steps are independent, so that a search need try them in only one order.
 *
 * Nothing else decides that. Whatever a step might touch, it is taken to touch, unless a premise
 * says otherwise. Each run checks the premises. If one turns out false, the search starts again
 * without it, so no claim rests on one. */
#pragma once

#include "model/step.h"

enum solo_premise {
    /* The detector sees every load and store, and none races. Then no load can tell when another
     * PE's write came. Flags may race, since their loads and stores are steps. */
    SOLO_NO_DATA_RACE = 1,
    /* Nor does any flag race. Then no put or get does, whatever its range seems to cover. */
    SOLO_NO_FLAG_RACE = 2,
    /* No PE changes a file that another one names. */
    SOLO_NO_SHARED_FILES = 4,
    /* No run has another PE write a word that an erased round of a polling loop has loaded. */
    SOLO_LOOPS_LOAD_CONSTANTS = 8,
};
/* A set of those. With none, the search is at its most cautious. */
typedef unsigned solo_premises;

SOLO_INLINE bool solo_footprints_conflict(struct solo_footprint a, struct solo_footprint b)
{
    bool commute = a.effect == b.effect && a.effect != SOLO_EFFECT_WRITE;
    return !commute && solo_footprints_overlap(a, b);
}

SOLO_INLINE bool solo_steps_conflict(const struct solo_step *a, const struct solo_step *b)
{
    return solo_footprints_conflict(a->remote, b->remote) ||
           solo_footprints_conflict(a->remote, b->local) ||
           solo_footprints_conflict(a->local, b->remote) ||
           solo_footprints_conflict(a->local, b->local);
}

enum solo_effect solo_effect_of(const struct solo_routine *routine);
/* That of a conditional step, such as a compare-and-swap, while its word has this value. */
enum solo_effect solo_effect_given(const struct solo_step *step, uint64_t word);

/* How far a PE's own code can reach between two calls. */
struct solo_reach {
    int pe;
    bool has_pointer_to_peer;
    bool store_may_land_operations; /* that a fence has put before it */
};
struct solo_footprint solo_footprint_of_code(solo_premises premises, struct solo_reach reach);
/* Whether an access may be taken to touch none of its range. A range that is `inexact` covers more
 * than the access does: it has strides, or stands for several that had to land early. */
bool solo_may_ignore_range(solo_premises premises, const struct solo_access *access,
                           bool is_inexact);
/* Whether a nonblocking call may be taken not to touch its local buffer. */
bool solo_may_ignore_buffer(solo_premises premises);
/* That of a call on any file. */
struct solo_footprint solo_footprint_of_files(solo_premises premises, bool writes);
bool solo_may_ignore_choice(solo_premises premises, const struct solo_step *choice);

/* Whether the write's values are all that can matter between the two. */
bool solo_meet_in_one_word(const struct solo_step *wait, const struct solo_step *write);
/* The word, as the wait's type reads these bits. */
uint64_t solo_widen_word(const struct solo_step *wait, uint64_t bits);
bool solo_wait_accepts(const struct solo_step *wait, int cmp, uint64_t bits);
/* For a write that commutes with no other to its word. */
bool solo_wait_ignores_write(const struct solo_step *wait, const struct solo_step *write,
                             bool write_is_first);

/* A futile round of a polling loop only reads, and leaves its thread as it was. A run that has one
 * does the same as the run without it, so a search need not follow that thread any further. */
bool solo_step_only_reads(const struct solo_step *step);
bool solo_may_cut_futile_rounds(solo_premises premises);
/* Better still, a round of one step is erased, and the next one becomes a wait. Such a run may
 * end before a write that races with the round's own loads. */
bool solo_may_erase_round(solo_premises premises, bool loads_symmetric_memory);
/* Whether a wait for any of some words may be searched as a choice among waits for one. */
bool solo_may_choose_awaited_word(solo_premises premises, size_t words);

/* What checks SOLO_LOOPS_LOAD_CONSTANTS, over all runs. Each is a Bloom filter of words. */
struct solo_constants {
    _Atomic uint64_t loaded[128], written[128];
};
void solo_constants_add(_Atomic uint64_t *filter, struct solo_footprint range);
/* Adds the second to the first. Returns whether the premise still holds. */
bool solo_constants_merge(struct solo_constants *all, const struct solo_constants *some);
