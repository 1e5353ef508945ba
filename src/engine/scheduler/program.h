/* What the scheduler offers to those who intercept the program's threads, clocks and sleeps. */
#pragma once

#include "engine/scheduler/actors.h"

/* Joins the job as the library is loaded. In a search it returns once for each run. */
void solo_scheduler_load(const struct solo_host *host);

/* Returns the thread's actor, now inside the library. Returns NULL if the thread takes no turns or
 * is inside already, and then the caller should do the real thing. */
struct solo_actor *solo_actor_enter(void);
struct solo_actor *solo_actor_enter_with(struct solo_entry_state state);
void solo_actor_leave(struct solo_actor *actor);
/* Around the program's own code, when that runs inside a call. */
unsigned solo_actor_step_out(struct solo_actor *actor);
void solo_actor_step_in(struct solo_actor *actor, unsigned depth);

/* An engine's `enter` and `leave`. The first refuses a thread that we did not see start. */
void solo_scheduler_enter(const struct solo_call *call);
void solo_scheduler_leave(const struct solo_call *call);

/* Lets others go first, before the actor uses these bytes. */
void solo_actor_touch(struct solo_actor *actor, const struct solo_call *call,
                      struct solo_footprint footprint, bool is_look);
void solo_actor_touch_both(struct solo_actor *actor, const struct solo_call *call,
                           struct solo_footprint first, struct solo_footprint second);
enum solo_wait_result { SOLO_WOKEN, SOLO_TIMED_OUT, SOLO_INTERRUPTED };
/* Until the object is written, or until the deadline. With no bytes it is a sleep. */
enum solo_wait_result solo_actor_await(struct solo_actor *actor, const struct solo_call *call,
                                       struct solo_footprint object, double deadline);
/* Ends the wait of one of those that await the object. */
void solo_wake_one(struct solo_actor *actor, struct solo_footprint object);

/* Ends the actor's wait, if it is in one of libc's, so that it looks for what has come. */
void solo_interrupt(struct solo_actor *actor);
void solo_interrupt_own_actors(void);

/* Returns the actor of a thread that is about to start, or NULL if the PE has too many. */
struct solo_actor *solo_actor_spawn(struct solo_actor *parent, const struct solo_call *call);
void solo_actor_cancel_spawn(struct solo_actor *child);
/* The new thread calls these. It is inside the library from the first until it leaves. */
void solo_actor_begin(struct solo_actor *actor);
void solo_actor_end(struct solo_actor *actor);
/* What is written when the thread ends. */
struct solo_footprint solo_end_of(const struct solo_actor *actor);
void solo_actor_follow_if_ended(struct solo_actor *actor, const struct solo_call *call,
                                const struct solo_actor *other);

/* Ends the job, since it does something that cannot be scheduled. */
_Noreturn void solo_refuse(const struct solo_call *call, const char *remedy, const char *what);
