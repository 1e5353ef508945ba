/* What the threads of a scheduled job share with each other, and with the launcher.
 *
 * Only the actor that has the turn runs, and it alone writes here. The exceptions are marked as
 * atomic. The launcher writes the plan before a run, and reads the rest after it. */
#pragma once

#include "job/settings.h"
#include "search/recorder.h"
#include "search/set_up.h"
#include "search/strategies.h"

enum {
    SOLO_MOST_MILESTONES = 1 << 20,
    SOLO_MOST_LOG_ENTRIES = 1 << 20,
    SOLO_ROUTINE_NAMES = 4096,
};

/* How soon a thread that makes no call must give the turn up. That makes a run depend on timing. */
enum solo_interrupting {
    SOLO_INTERRUPT_SOON,
    SOLO_INTERRUPT_IF_STUCK, /* or after a second */
    /* Without a race, nothing that a thread computes can wait for another thread. */
    SOLO_INTERRUPT_TO_FIND_RACE,
    SOLO_INTERRUPT_NEVER,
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
    enum solo_interrupting interrupting;
    bool has_file_steps; /* since the program writes files */
    bool forks_for_each_run;
    /* If not 0, new blocks hold junk and sums are made in another order, as under --chaos. */
    uint32_t chaos_seed;
    uint32_t stop_at;           /* 1 + the line of the log at which the debugger takes over */
    uint32_t extra_clock_speed; /* shows which of a program's output depends on the time */
};

/* Whether its set-up runs unscheduled, so that its steps start after that. */
SOLO_INLINE bool solo_plan_is_late(const struct solo_plan *plan)
{
    return plan->set_up && !plan->is_complete_search;
}

struct solo_run {
    _Atomic int arrived;
    _Atomic uint32_t holder; /* 1 + the index of the actor that has the turn */
    _Atomic uint64_t turn_count;
    _Atomic uint32_t ending;
    _Atomic int status;
    uint64_t progress, last_look;  /* all that wait look again once, when progress has stopped */
    double started_at;             /* the end of shmem_init */
    struct solo_virtual_time time; /* when exploring */

    uint32_t milestone_count;
    uint64_t synchronisations;
    uint64_t cpu_time;               /* up to each PE's last milestone */
    _Atomic uint64_t total_cpu_time; /* of the PEs that have ended */
    bool is_past_set_up, refuses_checkpoint;

    struct solo_recording recording;
    uint32_t log_length, script_position, script_retries;
    /* 1 + the log's length when the first race was reported. The launcher writes it, while the
     * reporter waits. */
    uint32_t race_reported_at;
    int race_reporter;
    uint32_t left_script_at; /* 1 + the position of the first step that could not be taken */
    struct solo_step unexpected;
    struct solo_strategy_state strategy;
    _Atomic solo_premises false_premises;
    _Atomic solo_site liveness_wanted; /* the launcher clears it */
    _Atomic bool has_unseen_code;
    bool was_interrupted; /* a thread that made no call has been made to give the turn up */
    /* What a prediction rests on. */
    _Atomic bool has_sampled_waits, reads_cycle_counter, is_instrumented;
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
    struct solo_constants constants; /* kept from run to run */
    struct solo_step_trace trace;
    struct solo_milestone milestones[SOLO_MOST_MILESTONES];
    struct solo_script_step script[SOLO_MOST_STEPS];
    struct solo_log_entry log[SOLO_MOST_LOG_ENTRIES];
};

struct solo_scheduler {
    /* The launcher raises `run_number` to start a run. It raises `calls` to be woken. */
    _Atomic uint32_t run_number, alive, calls;
    /* The launcher raises it before and after it answers a trapped file call. */
    _Atomic uint32_t sandbox_activity;
    _Atomic bool drops_checkpoint; /* in place of a run */
    _Atomic bool refuses_forks;    /* since a PE has threads that a child would lack */
    _Atomic int cpu;               /* 1 + the one that a timed or replayed job runs on */
    _Atomic uint64_t
        sites_before_polling; /* a bit for each call that a loop of loads has followed */
    uint32_t runs_alone[64];  /* in earlier runs too, by a hash of the loop's site */
    _Atomic uint64_t harmless_findings[1024]; /* that earlier runs have reported, by identity */
    /* The launcher's answers to `liveness_wanted`, by site. */
    struct solo_liveness {
        solo_site site;
        uint32_t dead_registers;
    } liveness[61];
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
