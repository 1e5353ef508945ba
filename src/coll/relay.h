/* A round for many members that each have a core: messages go up the group's tree, and back down.
 *
 * Each member alone writes its two messages, one for its parent and one for all its children. Every
 * cache line of a message has the round's number beside its share of the payload, so a reader asks
 * for all the lines that it awaits at once, and none has to follow another.
 *
 * One buffer each way is enough. A member sends up again only after its parent's answer, which
 * came after the parent had read; and down again only after each child, having read, has sent up.
 */
#pragma once

#include "coll/posts.h"

enum { SOLO_MOST_RELAYED = 8 << 10 };

enum solo_ascent {
    SOLO_JOINED, /* contributions side by side, in the members' order */
    SOLO_FOLDED, /* by `fold`, which must be associative */
    SOLO_SPOKEN, /* only the speaker's */
};

struct solo_cargo {
    /* Private. It starts with this member's contribution, and ends up with the result. If they are
     * joined, it has room for all. */
    char *buffer;
    size_t bytes; /* of one contribution */
    enum solo_ascent ascent;
    int speaker;
    void (*fold)(const struct solo_cargo *cargo, const void *next);
    /* If it is set, member 0 calls it when all has come up. */
    void (*finish)(const struct solo_group *group, const struct solo_cargo *cargo);
    const void *task;
    /* What comes down to all; or else each member's own `bytes` of the joined buffer. */
    size_t result_bytes;
    bool scatters;
};

/* The longest message in a group of this size, and the shared memory that each member needs. */
size_t solo_relay_capacity(int members);
size_t solo_relay_footprint(int members);

SOLO_INLINE bool solo_relay_carries(const struct solo_group *group, size_t bytes)
{
    return group->relays && bytes <= solo_relay_capacity(group->members.size);
}

void solo_relay(struct solo_group *group, const struct solo_cargo *cargo);
