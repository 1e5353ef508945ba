/* Finds the earlier steps that a step may conflict with, without a scan of all of them.
 *
 * Each footprint is entered in a few lists, newest first: one for each word if it is narrow, and
 * otherwise one for its PE. A walk down a list stops at a step that is known to happen before the
 * new one, and that itself comes after all the rest of that list. */
#pragma once

#include "search/happens_before.h"

struct solo_access_lists {
    struct solo_list_head {
        uint64_t key;
        uint32_t newest; /* 1 + an entry's index */
    } * heads;
    size_t head_mask;
    struct solo_list_entry {
        struct solo_footprint footprint;
        uint32_t step;
        uint32_t older;      /* 1 + the next entry's index */
        uint32_t before_run; /* likewise, of the next one that does not commute with it */
        bool follows_all;    /* every older entry happens before it */
        bool is_lenient;     /* it need not come after all that it conflicts with */
    } * entries;
    uint32_t entry_count;
};

/* Returns false if memory has run out. */
bool solo_accesses_open(struct solo_access_lists *lists, size_t step_count);
void solo_accesses_close(struct solo_access_lists *lists);

struct solo_step_list {
    uint32_t *indices; /* with room for every step */
    uint32_t *listed_for;
    size_t count;
};

/* Lists, newest first, the steps that conflict with the one at `index` and that its clock does not
 * know yet. Unless `wants_all`, it may leave out those that happen before a listed one. */
void solo_accesses_find(const struct solo_access_lists *lists,
                        const struct solo_happens_before *order, uint32_t index,
                        const struct solo_step *step, bool wants_all, struct solo_step_list *found);
/* Call once the step's clock is whole. */
void solo_accesses_add(struct solo_access_lists *lists, const struct solo_happens_before *order,
                       uint32_t index, const struct solo_step *step, bool is_lenient);
