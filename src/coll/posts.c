/* Says what a member of a group is waiting for. */
#include "coll/posts.h"

void solo_group_describe(const void *subject, struct solo_wait_record *record)
{
    const struct solo_group *group = subject;
    struct solo_triplet set = group->members;
    record->members = set;
    record->group = group->state->registered.serial;
    if (set.size == solo.npes && set.stride == 1 && !group->is_active_set)
        snprintf(record->detail, sizeof record->detail, "for SHMEM_TEAM_WORLD");
    else
        snprintf(record->detail, sizeof record->detail, "for the %s (start %d, stride %d, size %d)",
                 group->is_active_set ? "active set" : "team", set.start, set.stride, set.size);
}
