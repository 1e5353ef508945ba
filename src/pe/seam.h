/* The two plugs of a route: the tools, which watch calls, and the engine, which carries them out.
 *
 * Every route validates its call, shows it to each tool's `before`, has it carried out, and shows
 * it to each `after`, in the opposite order. What a call implies, such as a barrier's quiet, is
 * shown in the same way in between. A tool leaves out the events that it does not care about. */
#pragma once

#include "pe/handles.h"

/* X(event, its description) */
#define SOLO_EVENTS(X)                                                                             \
    X(call, const struct solo_call) /* around all else, once for each call that does any work */   \
    X(access, struct solo_access)                                                                  \
    X(watch, struct solo_watch)                                                                    \
    X(order, const struct solo_order)                                                              \
    X(locking, const struct solo_locking)                                                          \
    X(collective, struct solo_collective)                                                          \
    X(buffers, const struct solo_collective) /* before only: its spans are known, and untouched */ \
    X(meeting, const struct solo_meeting)                                                          \
    X(allocation, const struct solo_allocation)                                                    \
    X(block, const struct solo_allocation) /* after only: no other PE can use the new block yet */ \
    X(team_change, const struct solo_team_change)                                                  \
    X(context_use, const struct solo_context_use)                                                  \
    X(life, const struct solo_life_event)

#define SOLO_HOOK(event, description) void (*event)(description *);
struct solo_hooks {
    SOLO_EVENTS(SOLO_HOOK)
};

struct solo_observer {
    bool (*is_on)(void);
    /* How much zeroed memory its parts in all PEs share, given what the tools may have in all. */
    size_t (*shared_bytes)(size_t budget);
    /* Runs once, in the first shmem_init. */
    void (*open)(char *shared, size_t bytes);
    struct solo_hooks before, after;
};

struct solo_engine {
    bool (*is_on)(void);
    /* Sets `fetched`, for a blocking atomic. */
    void (*access)(struct solo_access *access);
    /* A null context stands for all. */
    void (*order)(const struct solo_order *order);
    /* Sets `result` and `seen`. */
    void (*watch)(struct solo_watch *watch);
    void (*locking)(struct solo_locking *locking);
    /* The program is about to get a pointer into the PE's memory. May be NULL. */
    void (*expose)(int pe);
    /* The PE makes no more calls for now, so all that it has issued must land. May be NULL. */
    void (*stop)(void);
    /* The process is about to exit. May be NULL. */
    void (*exit)(int status);
};
