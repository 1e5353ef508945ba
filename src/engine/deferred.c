/* An access that has been put off. */
#include "engine/deferred.h"

#include "engine/engines.h"
#include "memory/copy.h"
#include "pe/report.h"

#include <stdlib.h>

static size_t bytes_to_copy(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool copies = routine->family == SOLO_PUT && !(routine->traits & SOLO_NONBLOCKING);
    return copies ? solo_bytes_in(access->local_span) : 0;
}

bool solo_can_be_put_off(const struct solo_access *access)
{
    return solo_is_deferred(access->call.routine) && bytes_to_copy(access) <= 4 * SOLO_MIB;
}

struct solo_deferred *solo_deferred_issue(struct solo_pending *pending,
                                          const struct solo_access *access)
{
    size_t bytes = bytes_to_copy(access);
    struct solo_deferred *deferred = solo_resize(NULL, sizeof *deferred + bytes);
    *deferred = (struct solo_deferred){*access};
    if (bytes) {
        deferred->access.local_span = solo_contiguous(deferred->copy, bytes);
        solo_copy_span(deferred->access.local_span, access->local_span);
    }
    solo_pending_add(pending, solo_access_lane(access), deferred);
    return deferred;
}

void solo_deferred_land(struct solo_pending *pending, int position)
{
    struct solo_deferred *deferred = solo_pending_remove(pending, position);
    solo_perform(&deferred->access);
    free(deferred);
}
