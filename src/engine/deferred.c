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

/* The copies of a PE's pending puts may take this much, or else be one of any size. */
#define MOST_COPIED_BYTES (256 * SOLO_MIB)
static size_t copied_bytes;

bool solo_deferred_has_room(const struct solo_pending *pending, const struct solo_access *access)
{
    size_t bytes = bytes_to_copy(access);
    bool is_too_much = bytes > SOLO_MIB && copied_bytes > MOST_COPIED_BYTES;
    return pending->count < SOLO_PENDING_CAPACITY && !is_too_much;
}

void solo_deferred_free(struct solo_deferred *deferred)
{
    copied_bytes -= bytes_to_copy(&deferred->access);
    free(deferred);
}

struct solo_deferred *solo_deferred_issue(struct solo_pending *pending,
                                          const struct solo_access *access)
{
    size_t bytes = bytes_to_copy(access);
    struct solo_deferred *deferred = solo_resize(NULL, sizeof *deferred + bytes);
    deferred->access = *access;
    deferred->is_performed = deferred->is_overtaken = deferred->is_marked = false;
    if (!access->signal && access->call.routine->family != SOLO_ATOMIC)
        deferred->access.is_held = NULL;
    if (deferred->access.is_held) *deferred->access.is_held = true;
    copied_bytes += bytes;
    if (bytes) {
        deferred->access.local_span = solo_contiguous(deferred->copy, bytes);
        solo_copy_span(deferred->access.local_span, access->local_span);
    }
    solo_pending_add(pending, solo_access_lane(access), deferred);
    return deferred;
}

void solo_deferred_perform(struct solo_deferred *deferred)
{
    solo_access_release(&deferred->access);
    if (!deferred->is_performed) solo_direct_access(&deferred->access);
    deferred->is_performed = true;
}

void solo_deferred_land(struct solo_pending *pending, int position)
{
    struct solo_deferred *deferred = solo_pending_remove(pending, position);
    solo_deferred_perform(deferred);
    solo_deferred_free(deferred);
}
