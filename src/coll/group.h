/* A group of PEs, and the round: the one way in which its members synchronise.
 *
 * In a round each member writes its outbox, then its round number, and leaves when all have. In a
 * flat group every member watches every other's number, which shares a cache line with the start of
 * a small payload. A larger group has a tree. Where each member has a core, they relay along it:
 * see relay.h. Where they share cores, a relay would need each to run twice, so they count up the
 * tree instead, and the last to arrive releases the rest through one word. Either way one member
 * may first combine the payloads into a result.
 *
 * Buffers and counters alternate between odd and even rounds. Nobody posts in round r + 2 until
 * all have entered r + 1, so what was posted in a round stays readable until the reader's next.
 *
 * In a round with one speaker, a member that relays nothing leaves as soon as it has heard. It then
 * waits for the rest only before it next posts. The speaker has posted, so all had entered the
 * round before, and nobody gets two rounds ahead of a counter. A flat group has no counters, and
 * takes four posts in turn, so there a short post waits only for the round before that. */
#pragma once

#include "coll/posts.h"

/* Returns false if the job has no room for another group. */
bool solo_group_join(struct solo_group *group, struct solo_triplet members, uint64_t parent,
                     uint64_t which);
void solo_group_leave(struct solo_group *group);

/* Member -1 stands for the result. */
SOLO_INLINE char *solo_group_buffer(const struct solo_group *group, int member, uint64_t round,
                                    size_t bytes)
{
    if (bytes > SOLO_INLINE_BYTES)
        return group->staging + (2 * (size_t)(member + 1) + round % 2) * group->staging_bytes;
    return (member < 0 ? &group->state->results[round % 2] : solo_group_post(group, member, round))
        ->payload;
}

void solo_group_await_stragglers(struct solo_group *group);
void solo_group_await_free_outbox(struct solo_group *group, size_t bytes);

/* `bytes` is at most group->staging_bytes, and the same for writer and reader. */
SOLO_INLINE void *solo_group_outbox(struct solo_group *group, size_t bytes)
{
    if (SOLO_UNLIKELY(group->left_early)) solo_group_await_free_outbox(group, bytes);
    return solo_group_buffer(group, group->index, group->round + 1, bytes);
}
SOLO_INLINE void *solo_group_posted(const struct solo_group *group, int member, size_t bytes)
{
    return solo_group_buffer(group, member, group->round, bytes);
}
SOLO_INLINE void *solo_group_result(const struct solo_group *group, size_t bytes)
{
    return solo_group_posted(group, -1, bytes);
}

/* `combine` may be NULL, and is not called in a flat group. */
void solo_group_round(struct solo_group *group,
                      void (*combine)(const struct solo_group *group, const void *task),
                      const void *task);
SOLO_INLINE void solo_group_sync(struct solo_group *group) { solo_group_round(group, NULL, NULL); }

/* The first half of a sync, so that private work can be done while the cache lines travel.
 * solo_group_await_stragglers is the second. */
void solo_group_arrive(struct solo_group *group);

/* A round that waits only for the speaker, which must have called solo_group_outbox. Other members
 * may take the same round with solo_group_sync. Not for a group that relays. */
void solo_group_await_root(struct solo_group *group, int speaker);

/* The part of `count` elements that falls to this member, cut at cache lines. */
struct solo_share {
    size_t start, end;
};
struct solo_share solo_group_share(const struct solo_group *group, size_t count,
                                   size_t element_bytes);
