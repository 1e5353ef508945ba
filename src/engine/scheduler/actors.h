/* The scheduler's core: lets one thread of the whole job run at a time.
 *
 * Each thread is an actor. The one that has the turn runs until its next call, says in shared
 * memory what it is about to do and what it waits for, and asks the policy who is next. So there is
 * no switch to the launcher. Since anyone can test whether an actor is enabled, a deadlock is
 * exact.
 *
 * The core knows actors, conditions, timers and deadlock. A policy knows which enabled actor goes
 * next, and what time it is. Until shmem_init returns, each PE's threads take turns on their own.
 */
#pragma once

#include "engine/scheduler/execution.h"
#include "pe/seam.h"

#include <math.h>

/* The program's state as it enters the library. */
struct solo_entry_state {
    uint64_t registers;       /* a hash */
    uintptr_t stack;          /* all above it is as the program left it */
    double interrupted_after; /* at most this long since it left, or 0 in a call */
};

/* A thread that has been interrupted, because it makes no call. */
struct solo_spin {
    bool is_stuck; /* its registers and stack recur, so it seems to wait for another's store */
    const void *code;
};

struct solo_policy {
    /* Returns an actor with its action set, or NULL if none is enabled. */
    struct solo_actor *(*choose)(void);
    /* These take the step that the actor has prepared. A look may be part of a polling loop. */
    void (*step)(struct solo_actor *actor, bool is_look);
    void (*await)(struct solo_actor *actor);
    void (*spin)(struct solo_actor *actor, const struct solo_spin *spin);
    double (*now)(const struct solo_actor *actor);
    /* As `now`, for the program itself. */
    double (*read_clock)(struct solo_actor *actor, const void *caller);

    /* The rest may be NULL. */
    void (*enter)(struct solo_actor *actor, struct solo_entry_state state);
    void (*leave)(struct solo_actor *actor);
    uint32_t (*choose_among)(struct solo_actor *actor, enum solo_choice_kind kind, uint32_t count);
    void (*note_write)(struct solo_footprint written);
    /* Before each choice, brings what this PE shows of itself up to date. */
    void (*publish)(void);
    void (*land)(struct solo_actor *actor);
    /* How soon to interrupt the thread, or 0 for the kernel's tick. With this, `spin` gets every
     * sample, and decides for itself. `caller` is that of the call that is returning, or NULL. */
    uint64_t (*next_sample)(const void *caller);
    /* A plain store through shmem_ptr tells nobody, so before a deadlock all must look again. */
    void (*look_again)(void);
    /* The run has been given up, and the PEs are about to run freely. */
    void (*abandon)(void);
};

extern SOLO_HIDDEN const struct solo_policy *solo_policy;
extern SOLO_HIDDEN const struct solo_policy solo_starting_policy;

/* Makes this thread the PE's first actor. */
void solo_actors_open(void);
/* The turn passes ten times faster there. A search's worker has seen to it already. */
void solo_actors_share_one_cpu(void);
/* At the end of the first shmem_init. Returns when it is this actor's turn. */
void solo_actors_join_job(struct solo_actor *actor, const struct solo_policy *policy);
/* Takes all of this PE's actors out of the job. */
void solo_actors_leave_job(struct solo_actor *actor);

/* This thread is about to sleep in the kernel. Another then takes its turn over sooner than usual.
 */
void solo_alert_another_actor(void);

/* Lets a thread of an exiting PE run freely. */
void solo_actor_release(struct solo_actor *actor);

/* Sets the actor's next step, for which it is ready. The caller may then give it a wait. */
struct solo_step *solo_prepare_step(struct solo_actor *actor, const struct solo_call *call,
                                    struct solo_footprint footprint);
struct solo_step solo_step_of(const struct solo_actor *actor, const struct solo_call *call,
                              struct solo_footprint footprint);
/* Returns when the actor may take its step, or when the run has been given up. */
void solo_await_turn(struct solo_actor *actor);
void solo_await_first_turn(struct solo_actor *actor);
/* For a wait inside a collective, whose end is no step, since nobody can see it. */
void solo_block_in_round(struct solo_eventcount *eventcount);

void solo_wake_if_awaiting(struct solo_actor *actor, struct solo_footprint written, double time);
/* This PE has just changed these bytes. */
void solo_announce_write(struct solo_footprint written);

SOLO_INLINE struct solo_footprint solo_footprint_of(const void *address, size_t bytes, int pe,
                                                    enum solo_effect effect)
{
    uint64_t place = solo_place(address);
    return (struct solo_footprint){place, place + bytes, pe, (uint8_t)effect};
}
/* For any address in this process, which may be private, or a peer's by way of shmem_ptr. */
struct solo_footprint solo_footprint_at(const volatile void *address, size_t bytes,
                                        enum solo_effect effect);
