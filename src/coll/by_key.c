/* Reductions and scans by key, over a group's outboxes. */
#include "arithmetic/runs.h"
#include "coll/reduce.h"

#include <string.h>

static void publish(void *group, const struct solo_boundary *mine)
{
    memcpy(solo_group_outbox(group, sizeof *mine), mine, sizeof *mine);
    solo_group_sync(group);
}

static struct solo_boundary boundary_of(void *group, int member)
{
    return *(const struct solo_boundary *)solo_group_posted(group, member,
                                                            sizeof(struct solo_boundary));
}

static struct solo_keyed keyed(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    struct solo_group *group = collective->group;
    return (struct solo_keyed){collective->by_key->keys,
                               collective->source,
                               collective->by_key->stride,
                               collective->source_stride,
                               collective->count,
                               routine->size,
                               routine->type,
                               routine->op,
                               group,
                               group->index,
                               group->members.size,
                               publish,
                               boundary_of};
}

void solo_reduce_by_key(const struct solo_collective *collective)
{
    struct solo_keyed local = keyed(collective);
    *collective->by_key->count_out =
        solo_reduce_runs(&local, collective->by_key->keys_out, collective->dest);
}

void solo_scan_by_key(const struct solo_collective *collective)
{
    struct solo_keyed local = keyed(collective);
    solo_scan_runs(&local, collective->dest, collective->call.routine->family == SOLO_EXSCAN);
}
