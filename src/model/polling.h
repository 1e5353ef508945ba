/* Says what each finished call tells about polling. The route asks once, and gives the answer to
 * the engine and to the observers.
 *
 * A look is a call that only reads: a test, a fetch, or a get of one word. A loop is a thread's
 * run of looks, with nothing but fences and quiets between them. */
#pragma once

#include "model/requests.h"

/* A thread that reads more words than this has left its loop. */
enum { SOLO_LOOKS_IN_A_LOOP = 8 };

enum solo_poll_kind {
    SOLO_ACTED, /* it was no look, or one that succeeded at once */
    SOLO_FIRST_LOOK,
    SOLO_SAME_VALUE,
    SOLO_NEW_VALUE,
};

/* It holds no count, which would keep the stack of a stuck loop from recurring. */
struct solo_poll {
    const struct solo_call *call;
    enum solo_poll_kind kind;
    const void *address; /* the symmetric one */
    int pe;
    bool has_written;
    bool is_failed_test; /* so the thread is waiting, whereas a plain read may be honest work */
    bool ends_loop;
    unsigned look; /* its place in the loop; a first look in place 0 starts a new loop */
};

/* One thread's. All zeros is no loop. */
struct solo_loop {
    unsigned count;
    struct solo_loop_look {
        const void *caller, *address;
        int pe;
        uint64_t value;
    } looks[SOLO_LOOKS_IN_A_LOOP];
};

/* Whether a fetching atomic left its word as it was, as each try of a polling loop does. */
SOLO_INLINE bool solo_atomic_only_looked(enum solo_operator op, uint64_t old, uint64_t value,
                                         uint64_t condition)
{
    switch (op) {
    case SOLO_READ: return true;
    case SOLO_WRITE: return old == value;
    case SOLO_COMPARE_SWAP: return old != condition || old == value;
    case SOLO_AND: return (old & value) == old;
    case SOLO_OR: return (old | value) == old;
    default: return value == 0;
    }
}

/* These fill in `poll`. Returning it would add a third to the time of a checked put. */
SOLO_INLINE void solo_classify_action(struct solo_loop *loop, const struct solo_call *call,
                                      struct solo_poll *poll)
{
    loop->count = 0;
    *poll = (struct solo_poll){.call = call, .kind = SOLO_ACTED, .ends_loop = true};
}

void solo_classify_get_or_atomic(struct solo_loop *loop, const struct solo_access *access,
                                 struct solo_poll *poll);
void solo_classify_watch(struct solo_loop *loop, const struct solo_watch *watch, int pe,
                         struct solo_poll *poll);
void solo_classify_locking(struct solo_loop *loop, const struct solo_locking *locking,
                           struct solo_poll *poll);

SOLO_INLINE void solo_classify_access(struct solo_loop *loop, const struct solo_access *access,
                                      struct solo_poll *poll)
{
    if (access->call.routine->family == SOLO_PUT) solo_classify_action(loop, &access->call, poll);
    else solo_classify_get_or_atomic(loop, access, poll);
}
