/* One execution of a program: its threads, pending operations and timers, the steps that are
 * enabled, and what a step changes. Moving bytes and passing the turn are the scheduler's business.
 */
#pragma once

#include "model/independence.h"
#include "model/pending.h"

enum {
    SOLO_MOST_THREADS = 64, /* at once in one PE */
    SOLO_MOST_TIMERS = 8,   /* likewise */
    SOLO_MOST_LOOKS = 32,   /* different ones that a polling loop is remembered to make */
    SOLO_MOST_READS = 16,
    SOLO_MOST_OPTIONS_OF_A_PE = SOLO_MOST_THREADS + SOLO_MOST_TIMERS + SOLO_PENDING_CAPACITY,
};

/* No thread is thought to stand still for longer than this. So a shorter time-out may expire while
 * others could still run, but a watchdog of ten seconds does not. */
#define SOLO_LONGEST_STALL (2.0 * SOLO_SECOND)

enum solo_actor_state {
    SOLO_ACTOR_UNUSED,
    SOLO_ACTOR_READY,
    SOLO_ACTOR_AWAITS_WORD,  /* until its next step's word meets the comparison */
    SOLO_ACTOR_AWAITS_NEED,  /* which only its own PE can test */
    SOLO_ACTOR_AWAITS_WRITE, /* to `awaited`, or until `wakes_at` */
    SOLO_ACTOR_MAY_LEAVE,    /* a collective that some members have not entered, or may wait */
    SOLO_ACTOR_IN_ROUND,     /* of a collective, until its eventcount moves */
    SOLO_ACTOR_DETACHED,     /* it fell asleep in the kernel, and lost the turn */
};

/* Why an actor is given the turn. After any action but the first, it goes back to waiting. */
enum solo_action { SOLO_GO_ON, SOLO_LOOK_AGAIN, SOLO_LAND, SOLO_FIRE_TIMER };

enum solo_presence { SOLO_IN_LIBRARY, SOLO_IN_PROGRAM, SOLO_LEFT_BEHIND, SOLO_CAME_BACK };

enum solo_cancellation { SOLO_NOT_CANCELLED, SOLO_TO_BE_CANCELLED, SOLO_CANCELLED };

enum solo_polling_level {
    SOLO_NOT_POLLING,
    /* A polling loop goes through these three for as long as nothing that it reads changes. */
    SOLO_HAS_YIELDED,
    SOLO_HAS_RUN_ALONE,
    SOLO_IS_STUCK,
    SOLO_IS_CUT_OFF, /* for good, since another run has it do the same without a futile round */
};

enum solo_time_use { SOLO_COMPUTING, SOLO_COMMUNICATING, SOLO_WAITING, SOLO_TIME_USES };

struct solo_need {
    bool (*is_met)(const void *subject);
    const void *subject;
};

/* What an actor is waiting for. */
struct solo_actor_wait {
    uint8_t state;
    bool is_over;     /* the need is met, or the write has come */
    bool must_look;   /* something has been written that the need may depend on */
    bool is_bypassed; /* it awaits one of several words, and another would have done */
    bool was_interrupted;
    bool is_for_threads; /* and not in a SHMEM call */
    uint32_t ended_by;   /* 1 + the step that ended it */
    double wakes_at;
    struct solo_footprint awaited;
    struct solo_need need, any_need;
    uint64_t eventcount_offset; /* in the job's file */
    uint32_t count_seen;
};

/* One thread. Times are virtual nanoseconds since the plan's epoch. */
struct solo_actor {
    _Alignas(SOLO_LINE) _Atomic uint32_t has_turn;
    _Atomic uint32_t presence;
    _Atomic uint8_t quick_looks; /* that it is to take at the actor which has the turn */
    _Atomic pid_t task;          /* its number in /proc */
    struct solo_step_id id;
    uint8_t action, running_alone;
    struct solo_step_id action_for;
    struct solo_actor_wait wait;
    struct solo_step next;
    const void *caller; /* of that, in its own process */
    uint32_t last_step; /* 1 + its index */
    uint32_t operation_count;
    uint64_t steps_taken;
    double clock, spent[SOLO_TIME_USES];
    double unseen_overhead;      /* ours, on its way back to the program */
    uintptr_t handle, stack_top; /* its pthread_t, and where its outermost frame ends */
    bool has_woken_spuriously;
    uint8_t cancellation;
    double left_at; /* when it last went back to the program */

    bool is_spinning; /* in a loop of loads, which another thread's store may end */
    uint8_t polling;
    /* These count the actor's steps. Up to the first, `reads` may be incomplete. The second is the
     * last read that another step has since overwritten. A futile round began after the third. */
    uint64_t unlisted_until, overwritten_until, futile_after;
    bool has_futile_round;
    unsigned look_count, read_count;
    /* What it has read since anything that it had read last changed. */
    struct solo_look {
        struct solo_footprint range;
        solo_site site;
        uint64_t state_hash;
        unsigned count;
        bool is_get;
    } looks[SOLO_MOST_LOOKS];
    /* What its last steps have read, none of which had any other effect. */
    struct solo_read {
        struct solo_footprint range;
        uint64_t steps_taken;
    } reads[SOLO_MOST_READS];
};

struct solo_scheduled_pe {
    _Alignas(SOLO_LINE) _Atomic bool has_ended; /* whoever has waited for its process sets it */
    _Atomic bool has_started;                   /* it has got through shmem_init */
    bool is_exiting;
    bool has_left; /* it takes no more turns */
    /* Of its first thread's time: what came before shmem_pcontrol last paused or resumed the timed
     * region, and how much of that was inside it. */
    struct solo_region {
        bool is_marked, is_paused;
        double spent_before[SOLO_TIME_USES], timed[SOLO_TIME_USES];
    } region;
    unsigned thread_limit; /* no later actor has been used */
    unsigned timer_limit, landing_count;
    struct solo_timer {
        bool is_armed;
        int signal, overruns; /* the signal is 0 if it sends none */
        double due, interval;
        struct solo_step step;
    } timers[SOLO_MOST_TIMERS];
    struct solo_landing {
        struct solo_step step;
        bool is_free; /* to land next */
    } landings[SOLO_PENDING_CAPACITY];
};

enum solo_ending {
    SOLO_GOING_ON,
    SOLO_RUN_FAILED,
    SOLO_DEADLOCKED,
    SOLO_LIVELOCKED,
    SOLO_CALLED_OFF, /* by shmem_global_exit(0) */
    SOLO_REFUSED,    /* the program cannot be scheduled */
    SOLO_REDUNDANT,
    SOLO_NOT_ENABLED, /* the step of a departure */
    SOLO_DIVERGED,    /* before a departure */
    SOLO_TOO_LONG,
    SOLO_OUT_OF_TIME,
    SOLO_AT_CHECKPOINT, /* the PEs wait there, and fork a child for each run */
    SOLO_ENDINGS
};

struct solo_virtual_time {
    double now;
    double calm_at;          /* when all last had to wait for a timer */
    bool loop_has_run_alone; /* since then, for as long as the others may stand still */
};

/* A step that is enabled. */
struct solo_option {
    const struct solo_step *step;
    uint64_t steps_taken; /* by its thread */
    bool is_early;        /* taking it moves the clock on to a timer */
};

struct solo_options {
    struct solo_option *list; /* until the next listing */
    size_t count;
    /* Unless it takes turns, the one option is a polling loop, for want of anything else. */
    enum solo_running_alone running_alone;
    bool has_others;       /* that a search has taken off the list for this run */
    bool leaves_actor_out; /* one could go on, but does so in another run */
    bool leaves_timer_out; /* it is too far off to fire before the other steps */
};

/* Each process has its own, which points into what all of them share. */
struct solo_execution {
    int npes;
    struct solo_scheduled_pe *pes;
    struct solo_actor *actors; /* those of one number lie together, since most PEs have only 0 */
    struct solo_virtual_time *time;
    struct solo_option *room;                       /* for SOLO_MOST_OPTIONS_OF_A_PE of each PE */
    uint64_t (*load)(const struct solo_step *step); /* the word that it names */
};

SOLO_INLINE struct solo_actor *solo_actor_in(const struct solo_execution *execution, int pe,
                                             unsigned thread)
{
    return &execution->actors[(size_t)thread * (size_t)execution->npes + (size_t)pe];
}

/* The first living actor at or after this position, of a PE before `end_pe`. */
SOLO_INLINE struct solo_actor *solo_actor_from(const struct solo_execution *execution, int pe,
                                               unsigned thread, int end_pe)
{
    for (; pe < end_pe; pe++, thread = 0) {
        for (; thread < solo_min(execution->pes[pe].thread_limit, SOLO_MOST_THREADS); thread++) {
            struct solo_actor *actor = solo_actor_in(execution, pe, thread);
            if (actor->wait.state != SOLO_ACTOR_UNUSED) return actor;
        }
    }
    return NULL;
}
#define SOLO_EACH_ACTOR_BETWEEN(execution, actor, first_pe, end_pe)                         \
    for (struct solo_actor *actor = solo_actor_from(execution, first_pe, 0, end_pe); actor; \
         (actor) = solo_actor_from(execution, (actor)->id.pe, (actor)->id.thread + 1U, end_pe))
#define SOLO_EACH_ACTOR_IN(execution, actor) \
    SOLO_EACH_ACTOR_BETWEEN(execution, actor, 0, (execution)->npes)

/* If only timers are left, this moves the clock on. Polling loops take turns after `last`. */
struct solo_options solo_enabled_steps(const struct solo_execution *execution,
                                       struct solo_step_id last);
/* NULL unless the standard lets it be taken now, whether or not a search would. */
const struct solo_step *solo_enabled_step(const struct solo_execution *execution,
                                          struct solo_step_id id);
/* With the effect that it would have now. */
struct solo_step solo_step_as_now(const struct solo_execution *execution,
                                  const struct solo_step *step);
/* `number` counts the run's steps from 1. */
void solo_apply_step(const struct solo_execution *execution, const struct solo_step *step,
                     uint32_t number);
/* These bytes may have changed, in step `number`. `writer` may be NULL, and is left alone. */
void solo_wake_pollers(const struct solo_execution *execution, const struct solo_actor *writer,
                       struct solo_footprint written, uint32_t number);

/* The actor has done more than read, though in no step of its own. */
SOLO_INLINE void solo_note_effect(struct solo_actor *actor)
{
    actor->unlisted_until = actor->steps_taken + 1;
    actor->has_futile_round = false;
}
/* The actor is back in the state that it had after `steps_taken` steps. If those since were only
 * reads, it yields, and is cut off once one of them is overwritten. Otherwise this returns false.
 */
bool solo_end_futile_round(struct solo_actor *actor, uint64_t steps_taken);
/* Its last step, number `number`, was such a round by itself. It now awaits a change. */
void solo_await_change(struct solo_actor *actor, uint32_t number);
