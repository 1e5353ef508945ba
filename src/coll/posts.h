/* The memory of a group, in which each member posts its rounds. group.h has the protocol. */
#pragma once

#include "coll/registry.h"
#include "coll/tree.h"
#include "sync/printing.h"
#include "sync/wait.h"

enum {
    SOLO_FLAT_MEMBERS = 4,
    SOLO_POSTS = 4,
    SOLO_INLINE_BYTES = SOLO_LINE - 16,
    SOLO_LEAST_STAGING = 1024, /* what an outbox holds in a group of any size */
};

struct solo_post {
    _Alignas(SOLO_LINE) _Atomic uint64_t round;
    _Alignas(16) char payload[SOLO_INLINE_BYTES];
};

/* One per member, which alone writes the posts. Its messages follow, if the group relays. */
struct solo_slot {
    struct solo_post posts[SOLO_POSTS];
    _Alignas(SOLO_LINE) _Atomic uint64_t arrived[2]; /* in the run that the member names */
};

struct solo_group_state {
    struct solo_registered registered;
    _Alignas(SOLO_LINE) struct solo_eventcount eventcount;
    struct solo_post results[2]; /* the member that combines writes these */
};

/* A member's private view. */
struct solo_group {
    struct solo_triplet members;
    int index;
    uint64_t round; /* the last that it has entered */
    struct solo_group_state *state;
    char *slots, *staging;
    size_t slot_bytes, staging_bytes;
    bool relays, is_active_set;
    bool left_early;                 /* not all are known to have entered `round` */
    _Atomic(const void *) in_use_by; /* under the checker, the call that some thread is in */
    struct solo_tree tree;
};

SOLO_INLINE bool solo_group_is_flat(const struct solo_group *group)
{
    return group->members.size <= SOLO_FLAT_MEMBERS;
}
SOLO_INLINE int solo_group_pe(const struct solo_group *group, int member)
{
    return solo_triplet_pe(group->members, member);
}
SOLO_INLINE struct solo_slot *solo_group_slot(const struct solo_group *group, int member)
{
    return (void *)(group->slots + (size_t)member * group->slot_bytes);
}

SOLO_INLINE struct solo_post *solo_group_post(const struct solo_group *group, int member,
                                              uint64_t round)
{
    return &solo_group_slot(group, member)->posts[round % SOLO_POSTS];
}

SOLO_INLINE uint64_t solo_group_enter_round(struct solo_group *group)
{
    solo_printing_settle();
    uint64_t round = ++group->round;
    atomic_store_explicit(&solo_group_post(group, group->index, round)->round, round,
                          SOLO_ORDER_ROUND_POST);
    return round;
}

void solo_group_describe(const void *group, struct solo_wait_record *record);
SOLO_INLINE struct solo_wait solo_group_wait(struct solo_group *group, uint32_t bits)
{
    return (struct solo_wait){.eventcount = &group->state->eventcount,
                              .bits = bits,
                              .describe = solo_group_describe,
                              .subject = group};
}
