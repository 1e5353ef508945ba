/* What `--check` adds to the checks that are always on.
 *
 * Under a sanitizer the tool is on without `--check`, for bounds alone, because the sanitizer
 * cannot see what the library does with a buffer. */
#pragma once

#include "coll/group.h"
#include "memory/bounds.h"
#include "memory/symbols.h"
#include "model/rules.h"

#include "pe/seam.h"

SOLO_INLINE bool solo_is_checking(void) { return solo_config.tools & SOLO_TOOL_CHECK; }

/* buffers.c */
SOLO_INLINE void solo_check_bounds(const struct solo_call *call, const char *argument,
                                   const void *address, size_t bytes)
{
    solo_require_bounds(call, argument, address, bytes, solo_is_checking());
}
void solo_check_alignment(const struct solo_call *call, const char *argument, const void *address,
                          size_t alignment);
void solo_check_buffer(const struct solo_call *call, const char *argument, struct solo_span span);
void solo_check_apart(const struct solo_call *call, const char *first, struct solo_span a,
                      const char *second, struct solo_span b);

/* threads.c */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL int solo_inits_by_this_thread;
void solo_check_other_thread(const struct solo_call *call);
SOLO_INLINE void solo_check_thread(const struct solo_call *call)
{
    if (SOLO_UNLIKELY(!solo_inits_by_this_thread)) solo_check_other_thread(call);
}

/* local.c */
void solo_note_listening(void);
void solo_check_access(struct solo_access *access);
solo_element_hook solo_check_passes_element;
void solo_check_watch(struct solo_watch *watch);

/* handles.c */
void solo_check_context(const struct solo_call *call, const struct solo_context *context);
void solo_check_context_use(const struct solo_context_use *use);
void solo_check_team_change(const struct solo_team_change *change);
void solo_check_private_contexts_are_gone(const struct solo_call *call);

/* locks.c. Its state is in shared memory. */
struct solo_held_locks {
    _Atomic uint64_t inverted_lowest, end; /* of the places that have been locks */
    _Atomic uint64_t bits[1 << 17];        /* by place; the holder sets and clears its lock's */
};
extern SOLO_HIDDEN struct solo_held_locks *solo_held_locks;
SOLO_INLINE bool solo_may_touch_lock(const void *address, size_t bytes)
{
    uint64_t end = atomic_load_explicit(&solo_held_locks->end, memory_order_relaxed);
    return end && solo_place(address) < end &&
           solo_place(address) + bytes > ~solo_held_locks->inverted_lowest;
}
void solo_check_lock(const struct solo_locking *locking);
void solo_check_lock_taken(const struct solo_locking *locking);
void solo_check_no_lock_in(const struct solo_access *access);

/* collectives.c */
void solo_check_collective(struct solo_collective *collective);
void solo_check_collective_buffers(const struct solo_collective *collective);
void solo_check_allocation(const struct solo_allocation *allocation);

/* matching.c. A term is an argument that all members must pass alike. */
struct solo_term {
    char name[16];
    int64_t value;
    bool is_address;
    bool is_tolerated; /* a difference is only a warning */
};
enum { SOLO_MAX_TERMS = 8 };
/* Keeps the terms for the exchange that follows. Pair it with solo_check_exit. */
void solo_check_entry(const struct solo_call *call, struct solo_group *group,
                      const struct solo_term *terms, size_t count);
size_t solo_check_note_bytes(void);
void solo_check_write_note(const struct solo_exchange *exchange, void *note);
void solo_check_read_notes(const struct solo_exchange *exchange);
void solo_check_exit(struct solo_group *group);
