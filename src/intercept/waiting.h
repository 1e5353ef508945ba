/* The one way in which a stand-in blocks. Three rules hold for every such wait:
 *
 * - A signal or a cancellation ends it, and its handler runs in the thread's own turn.
 * - The virtual clock jumps only while nothing outside the scheduler can act. Otherwise it keeps
 *   step with the real one, and the caller gets to look again now and then.
 * - Arguments that libc would reject never come here. They go to the real call. */
#pragma once

#include "engine/scheduler/program.h"

/* What POSIX says of the call. */
enum solo_wait_rules {
    SOLO_UNINTERRUPTED = 0,
    SOLO_IS_CANCELLED = 1,                    /* it is a cancellation point */
    SOLO_MAY_RESTART = 2 | SOLO_IS_CANCELLED, /* EINTR, unless the handler has SA_RESTART */
    SOLO_NEVER_RESTARTS = 4 | SOLO_MAY_RESTART,
};

/* As solo_actor_await. SOLO_INTERRUPTED means EINTR, and SOLO_WOKEN that the caller should look
 * again. With no bytes it is a sleep, which is never merely woken. */
enum solo_wait_result solo_await_as_program(struct solo_actor *actor, const struct solo_call *call,
                                            struct solo_footprint object, double deadline,
                                            enum solo_wait_rules rules);

/* For a cancellation point that may not have to wait. */
void solo_test_cancellation(struct solo_actor *actor);

/* Call before a system call that is known to block. */
void solo_expect_to_block(void);

/* The PE has started something that lives in real time, which it cannot be seen to end. */
void solo_note_real_timer(void);
/* Moves the virtual clock on by time that the thread has spent in the kernel. */
void solo_pass_real_time(uint64_t since, const void *caller);
bool solo_has_armed_timer(void);
