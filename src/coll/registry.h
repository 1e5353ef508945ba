/* Where the members of a group find their common state, with no message between them.
 *
 * A job-wide hash table maps a key that all members can compute to a block of shared memory. The
 * first member to ask makes the block, and the last to let go recycles it. Its lock is taken only
 * to join or leave a group, never in a collective. */
#pragma once

#include "base/platform.h"

struct solo_group_key {
    uint64_t parent, which, members;
};

struct solo_registered {
    struct solo_group_key key;
    uint64_t serial; /* unique in the job, and never 0 */
    size_t next;
    unsigned holders, size_class;
};

/* The first `zeroed_bytes` of a new block, less this header, are zero. NULL if there is no room. */
struct solo_registered *solo_registry_hold(struct solo_group_key key, size_t bytes,
                                           size_t zeroed_bytes);
void solo_registry_let_go(struct solo_registered *block);
