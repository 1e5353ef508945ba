/* An access that has been put off, as the payload of a pending operation. */
#pragma once

#include "model/pending.h"
#include "model/step.h"
#include "pe/handles.h"

struct solo_deferred {
    struct solo_access access;
    bool is_performed;
    bool is_overtaken; /* by a store that it had to precede, so it has been performed */
    union {            /* what each engine keeps beside it */
        struct {
            uint64_t due;
            bool is_marked;
        };
        struct {
            struct solo_step step;
            uint64_t source_hash;
            size_t whole_bytes; /* of the transfer that it is a part of */
            bool is_logged;
        };
    };
    char copy[]; /* of a blocking put's source, which its caller may reuse at once */
};

SOLO_INLINE struct solo_lane solo_access_lane(const struct solo_access *access)
{
    return solo_lane_of(access->call.routine, solo_context_number(access->context), access->target);
}
SOLO_INLINE struct solo_deferred *solo_deferred_at(const struct solo_pending *pending, int position)
{
    return pending->operations[position].payload;
}
/* Gives SOLO_ALL_CONTEXTS for a null one. */
SOLO_INLINE unsigned solo_order_context(const struct solo_order *order)
{
    return order->context ? solo_context_number(order->context) : SOLO_ALL_CONTEXTS;
}

/* Call just before it is performed. */
SOLO_INLINE void solo_access_release(struct solo_access *access)
{
    if (access->is_held) *access->is_held = false;
    access->is_held = NULL;
}

/* Whether no older operation need land before this one is issued. */
bool solo_deferred_has_room(const struct solo_pending *pending, const struct solo_access *access);
struct solo_deferred *solo_deferred_issue(struct solo_pending *pending,
                                          const struct solo_access *access);
void solo_deferred_free(struct solo_deferred *deferred);
/* Unless that is done. Safe in a signal handler. */
void solo_deferred_perform(struct solo_deferred *deferred);
void solo_deferred_land(struct solo_pending *pending, int position);
