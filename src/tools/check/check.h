/* What `--check` adds to the checks that are always on. Callers have made those already. */
#pragma once

#include "coll/group.h"
#include "pe/handles.h"

SOLO_INLINE bool solo_is_checking(void) { return solo.tools & SOLO_TOOL_CHECK; }
/* True under a sanitizer too, which cannot see what the library does with a buffer. */
SOLO_INLINE bool solo_is_checking_bounds(void)
{
    return solo.tools & (SOLO_TOOL_CHECK | SOLO_TOOL_BOUNDS);
}

void solo_check_context(const struct solo_call *call, const struct solo_context *context);
void solo_check_access(const struct solo_access *access);
void solo_check_watch(const struct solo_watch *watch);
void solo_check_team_can_go(const struct solo_call *call, const struct solo_team *team);
void solo_check_leaks(void);

void solo_check_lock(const struct solo_call *call, const long *lock);
void solo_check_lock_taken(const struct solo_call *call, const long *lock);

/* A collective's buffers on this PE. */
struct solo_buffers {
    struct solo_span dest, source;
};
void solo_check_collective_buffers(const struct solo_collective *collective,
                                   struct solo_buffers buffers);
void solo_check_psync(const struct solo_collective *collective);
/* Any collective that completes on the members frees the pSync of the one before it. */
void solo_check_synchronised(struct solo_triplet members);

/* An argument that all members must pass alike. */
struct solo_term {
    char name[15];
    bool is_address;
    int64_t value;
};
enum { SOLO_MAX_TERMS = 8 };

/* Collective: compares this call with the other members'. Pair it with solo_check_exit. */
void solo_check_entry(const struct solo_call *call, struct solo_group *group,
                      const struct solo_term *terms, size_t count);
void solo_check_collective_entry(const struct solo_collective *collective);
void solo_check_exit(struct solo_group *group);
