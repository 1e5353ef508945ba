/* What the threads of a scheduled job share with each other, and with the launcher.
 *
 * Only the actor that has the turn runs, and it alone writes here. The exceptions are marked as
 * atomic. The launcher writes the plan before a run, and reads the rest after it. */
#pragma once

#include "job/settings.h"
#include "model/pending.h"
#include "search/branches.h"
#include "search/set_up.h"
#include "search/strategies.h"

enum {
    SOLO_MOST_THREADS = 64,    /* at once in one PE */
    SOLO_MOST_TIMERS = 8,      /* likewise */
    SOLO_MOST_LOOKS = 32,      /* different ones that a polling loop is remembered to make */
    SOLO_MOST_STEPS = 1 << 21, /* that are recorded */
    SOLO_MOST_MILESTONES = 1 << 20,
    SOLO_MOST_EDGES = 1 << 24,
    SOLO_MOST_ASLEEP = 4096,
    SOLO_MOST_LOG_ENTRIES = 1 << 20,
    SOLO_ROUTINE_NAMES = 4096,
};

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

/* A polling loop goes through these for as long as nothing that it looks at changes. */
enum solo_polling_level { SOLO_NOT_POLLING, SOLO_POLLING, SOLO_TIRED, SOLO_EXHAUSTED };

enum solo_time_use { SOLO_COMPUTING, SOLO_COMMUNICATING, SOLO_WAITING, SOLO_TIME_USES };

struct solo_need {
    bool (*is_met)(const void *subject);
    const void *subject;
};

/* What an actor is waiting for. */
struct solo_actor_wait {
    uint8_t state;
    bool is_over;   /* the need is met, or the write has come */
    bool must_look; /* something has been written that the need may depend on */
    bool was_interrupted;
    bool is_for_threads; /* and not in a SHMEM call */
    uint32_t ended_by;   /* 1 + the step that ended it */
    double wakes_at;
    struct solo_footprint awaited;
    struct solo_need need;
    uint64_t eventcount_offset; /* in the job's file */
    uint32_t count_seen;
};

/* One thread. Times are virtual nanoseconds since the plan's epoch. */
struct solo_actor {
    _Alignas(SOLO_LINE) _Atomic uint32_t has_turn;
    _Atomic uint32_t presence;
    _Atomic pid_t task; /* its number in /proc */
    struct solo_step_id id;
    uint8_t action, persistence;
    struct solo_step_id action_for;
    struct solo_actor_wait wait;
    struct solo_step next;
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
    unsigned look_count;
    /* What it has read since anything that it had read last changed. */
    struct solo_look {
        struct solo_footprint range;
        solo_site site;
        uint64_t state_hash;
        unsigned count;
        bool is_get;
    } looks[SOLO_MOST_LOOKS];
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

struct solo_plan {
    uint64_t monotonic_epoch, real_epoch; /* what the clocks show at virtual time 0 */
    struct solo_strategy strategy;        /* for when the script has ended */
    uint32_t script_length;
    uint32_t most_steps; /* 0 for no limit */
    /* How many milestones the set-up takes. Unless the search is complete, the set-up is run in one
     * fixed order, and the steps, the script and the strategy start after it. */
    uint32_t set_up;
    bool wants_checkpoint;   /* at the end of the set-up */
    bool is_complete_search; /* the run follows the prefix, and records what it depended on */
    bool keeps_sleep_sets;
    solo_premises premises;
    bool has_file_steps; /* since the program writes files */
    bool forks_for_each_run;
    /* If not 0, new blocks hold junk and sums are made in another order, as under --chaos. */
    uint32_t chaos_seed;
};

/* Whether its set-up runs unscheduled, so that its steps start after that. */
SOLO_INLINE bool solo_plan_is_late(const struct solo_plan *plan)
{
    return plan->set_up && !plan->is_complete_search;
}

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

struct solo_run {
    _Atomic int arrived;
    _Atomic uint32_t holder; /* 1 + the index of the actor that has the turn */
    _Atomic uint64_t turn_count;
    _Atomic uint32_t ending;
    _Atomic int status;
    uint64_t progress, last_look; /* all that wait look again once, when progress has stopped */
    double started_at;            /* the end of shmem_init */
    double clock, calm_at;        /* when exploring; and when all last had to wait for a timer */
    bool loop_has_run_alone;      /* since then, for as long as the others may stand still */

    uint32_t milestone_count;
    uint64_t synchronisations;
    uint64_t cpu_time;               /* up to each PE's last milestone */
    _Atomic uint64_t total_cpu_time; /* of the PEs that have ended */
    bool is_past_set_up, refuses_checkpoint;

    uint64_t step_count;
    uint32_t last_taken; /* 1 + the index of the step that is under way, which no choice is */
    uint32_t untaken_count, edge_count, log_length, asleep_count;
    uint32_t script_position, script_retries, departure_position;
    uint32_t left_script_at; /* 1 + the position of the first step that could not be taken */
    struct solo_step unexpected;
    uint32_t fingerprint;
    struct solo_strategy_state strategy;
    _Atomic solo_premises false_premises;
    _Atomic bool has_unseen_code;
    /* What a prediction rests on. */
    _Atomic bool has_sampled_waits, reads_cycle_counter;
};

enum solo_log_kind {
    SOLO_LOGGED_ISSUE,
    SOLO_LOGGED_LANDING,
    SOLO_LOGGED_ACCESS, /* that took effect at once */
    SOLO_LOGGED_WAIT,
    SOLO_LOGGED_FENCE,
    SOLO_LOGGED_QUIET,
    SOLO_LOGGED_LEAVING,
    SOLO_LOGGED_CHOICE,
    SOLO_LOGGED_OTHER,
    SOLO_LOGGED_END,
};

struct solo_log_entry {
    struct solo_step_id id;
    uint8_t kind, choice_kind;
    bool is_get, is_nonblocking, is_signal, source_has_changed;
    unsigned context;
    solo_site site;
    struct solo_footprint footprint;
    char text[160];
};

/* What only exploring needs. */
struct solo_run_record {
    struct solo_prefix prefix;
    struct solo_step asleep[SOLO_MOST_ASLEEP];
    struct solo_milestone milestones[SOLO_MOST_MILESTONES];
    struct solo_script_step script[SOLO_MOST_STEPS];
    struct solo_step steps[SOLO_MOST_STEPS];
    uint32_t edges[SOLO_MOST_EDGES];
    struct solo_log_entry log[SOLO_MOST_LOG_ENTRIES];
};

struct solo_scheduler {
    /* The launcher raises `run_number` to start a run. It raises `calls` to be woken. */
    _Atomic uint32_t run_number, alive, calls;
    /* The launcher raises it before and after it answers a trapped file call. */
    _Atomic uint32_t sandbox_activity;
    _Atomic bool drops_checkpoint; /* in place of a run */
    _Atomic int cpu;               /* 1 + the one that a timed or replayed job runs on */
    _Atomic uint64_t
        sites_before_polling;    /* a bit for each call that a loop of loads has followed */
    uint32_t patience_tries[64]; /* in earlier runs too, by a hash of the loop's site */
    _Atomic uint64_t harmless_findings[1024]; /* that earlier runs have reported, by identity */
    struct solo_plan plan;
    struct solo_run run;
    char routine_names[SOLO_ROUTINE_NAMES][SOLO_NAME_BYTES];
    struct solo_scheduled_pe pes[];
};

/* These exist only in a scheduled job. */
size_t solo_scheduler_bytes(void);

struct solo_run_record *solo_scheduler_record(struct solo_scheduler *scheduler);
/* Those of one number lie together, since most programs have only thread 0. */
SOLO_INLINE struct solo_actor *solo_scheduler_actor(struct solo_scheduler *scheduler, int pe,
                                                    unsigned thread)
{
    struct solo_actor *actors = (void *)&scheduler->pes[solo_config.npes];
    return &actors[(size_t)thread * (size_t)solo_config.npes + (size_t)pe];
}

/* Readies it for a run. */
void solo_scheduler_reset(struct solo_scheduler *scheduler, const struct solo_plan *plan);
/* Sets the epochs to the present. */
void solo_plan_start_clocks(struct solo_plan *plan);
/* The first ending wins. Wakes every actor, so that it sees it. */
void solo_scheduler_end(struct solo_scheduler *scheduler, enum solo_ending ending, int status);
void solo_scheduler_call_launcher(struct solo_scheduler *scheduler);
/* What a timed job has taken so far: its slowest thread's time. */
uint64_t solo_scheduler_duration(struct solo_scheduler *scheduler);
/* What the PE has spent on this inside the timed region, which is the whole run unless marked. */
double solo_region_time(struct solo_scheduler *scheduler, int pe, enum solo_time_use use);
/* Its place in `routine_names`, or the empty one where it belongs. */
char *solo_routine_name(char (*names)[SOLO_NAME_BYTES], uint32_t routine);
