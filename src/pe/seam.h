/* The two plugs of a route: the observers, which watch calls, and the engine, which carries them
 * out.
 *
 * Every route validates its call, shows it to each observer's `before`, has it carried out, and
 * shows it to each `after`, in the opposite order. What a call implies, such as a barrier's quiet,
 * is shown in the same way in between. An observer leaves out the events that it does not care
 * about. It never waits for another PE: what it must tell the others goes in an exchange. */
#pragma once

#include "model/polling.h"
#include "pe/handles.h"

/* X(event, its description) */
#define SOLO_EVENTS(X)                                                                             \
    X(call, const struct solo_call) /* around all else, once for each call that does any work */   \
    X(access, struct solo_access)                                                                  \
    X(watch, struct solo_watch)                                                                    \
    X(order, const struct solo_order)                                                              \
    X(locking, const struct solo_locking)                                                          \
    X(poll, const struct solo_poll) /* after only: what the call tells about polling */            \
    X(collective, struct solo_collective)                                                          \
    X(buffers, const struct solo_collective) /* before only: its spans are known, and untouched */ \
    X(meeting, const struct solo_meeting)                                                          \
    X(allocation, const struct solo_allocation)                                                    \
    X(block, const struct solo_allocation) /* after only: no other PE can use the new block yet */ \
    X(team_change, const struct solo_team_change)                                                  \
    X(context_use, const struct solo_context_use)                                                  \
    X(marking, const struct solo_marking) /* before only */                                        \
    X(life, const struct solo_life_event)

#define SOLO_HOOK(event, description) void (*event)(description *);
struct solo_hooks {
    SOLO_EVENTS(SOLO_HOOK)
};

/* At the start of a collective call, each member leaves a note for the others. */
struct solo_exchange {
    struct solo_call call;
    struct solo_group *group;
    const struct solo_collective *collective; /* NULL for an allocation, a split or the like */
    size_t bytes;                             /* of a note */
    void (*write)(const struct solo_exchange *exchange, void *note);
    void (*read)(const struct solo_exchange *exchange);

    /* The engine sets these. */
    uint64_t serial;  /* the same on all members, and different for each exchange */
    int first_member; /* whose note every member can read */
    /* NULL if the member has not entered, which it need not have unless its data is needed. */
    const char *(*note_of)(const struct solo_exchange *exchange, int member);
    size_t offset; /* of the present observer's part of each note */
};

SOLO_INLINE const void *solo_note_of(const struct solo_exchange *exchange, int member)
{
    const char *note = exchange->note_of(exchange, member);
    return note ? note + exchange->offset : NULL;
}

typedef bool solo_element_hook(const struct solo_routine *routine, const void *remote,
                               const char *mapped);

struct solo_observer {
    bool (*is_on)(void);
    /* How much zeroed memory its parts in all PEs share, given what all observers may have. */
    size_t (*shared_bytes)(size_t budget);
    /* Runs once, in the first shmem_init. */
    void (*open)(char *shared, size_t bytes);
    struct solo_hooks before, after;
    /* Its part in each exchange. These follow the `before` hooks. */
    size_t (*note_bytes)(void);
    void (*write_note)(const struct solo_exchange *exchange, void *note);
    void (*read_notes)(const struct solo_exchange *exchange);
    /* If no other tool is on, this first gets each access of one element on the default context.
     * It returns true if it has dealt with it, and the other hooks then never see it. */
    solo_element_hook *passes_element;
};

struct solo_engine {
    /* Sets `fetched`, for a blocking atomic. */
    void (*access)(struct solo_access *access);
    /* A null context stands for all. */
    void (*order)(const struct solo_order *order);
    /* Sets `result` and `seen`. */
    void (*watch)(struct solo_watch *watch);
    void (*locking)(struct solo_locking *locking);
    void (*exchange)(struct solo_exchange *exchange);
    void (*collective)(struct solo_collective *collective);
    void (*meet)(const struct solo_meeting *meeting);
    /* Follows any of the above but `order` and `exchange`. A thread that polls may be held here. */
    void (*poll)(const struct solo_poll *poll);

    /* The rest may be NULL. */
    bool needs_every_exchange; /* even if no observer has a note, so that its steps stay the same */
    size_t (*shared_bytes)(size_t budget);
    /* At the end of each shmem_init. */
    void (*start)(const struct solo_life_event *event, char *shared, size_t bytes);
    /* Around each call, outside the observers' hooks. */
    void (*enter)(const struct solo_call *call);
    void (*leave)(const struct solo_call *call);
    /* The program is about to get a pointer into the PE's memory. */
    void (*expose)(int pe);
    /* The program is about to get a block of the heap. */
    void (*hand_out)(const struct solo_allocation *allocation);
    /* Takes the place of spinning, yielding and sleeping, until the eventcount moves. */
    void (*block)(struct solo_eventcount *eventcount);
    /* Takes the place of the monotonic clock in profiles. */
    uint64_t (*now)(void);
    /* How long this thread has waited for its earlier transfers to get through, since it last
     * asked. */
    uint64_t (*take_wire_time)(void);
    /* How long this thread has waited for other PEs so far, apart from what messages take. */
    double (*waited)(void);
    void (*mark)(const struct solo_marking *marking);
    /* The PE makes no more calls for now, so all that it has issued must land. */
    void (*stop)(void);
    void (*end_job)(const struct solo_call *call, int status);
    /* The process is about to exit. */
    void (*exit)(int status);
};
