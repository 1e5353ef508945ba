/* What one worker of a search knows, and what it reads from its last run. */
#pragma once

#include "modes/explore/runner.h"

#include <jansson.h>

/* What a worker has learnt from its whole runs, or from its late ones. */
struct experience {
    solo_site sites[256]; /* that have issued operations */
    size_t site_count;
    uint32_t usual_steps;
    uint64_t time_spent;
};

extern struct worker {
    struct search *search;
    struct search_progress *progress;
    int number, evidence;
    struct solo_job *job;
    struct solo_scheduler *scheduler;
    struct solo_run_record *record;
    json_t *unseen_code, *failure, *difference;
    struct experience whole, late;
    bool has_looked_at_code, links_unseen_code;
    volatile sig_atomic_t has_lost_parent;
    uint64_t shrinking_ends;
} worker;

bool worker_should_stop(void);
bool worker_should_stop_with(void *unused);
/* Hands its evidence to the parent, and ends the process. */
_Noreturn void worker_finish(void);
/* Has the search start again, on the terms that are now wanted. */
_Noreturn void worker_restart(void);
/* Returns only if the run has kept to the terms. */
struct run_result worker_run(struct solo_plan plan);
/* Returns only in the first worker that has met any trouble. */
void worker_claim_trouble(void);

struct solo_finished_run worker_execution(void);
/* In milestones, or 0. The last run must have been a whole one. */
uint32_t worker_find_set_up(void);
void experience_learn_sites(struct experience *experience,
                            const struct solo_finished_run *execution);
/* These fill in all of a schedule but its steps, and those of the last run. */
void worker_describe_run(struct schedule *schedule, const struct solo_plan *plan, int status);
void worker_copy_steps(struct schedule *schedule);
/* A plan with the same clocks and set-up, which follows the script. */
struct solo_plan worker_plan_for_script(struct solo_plan plan,
                                        const struct solo_script_step *script, uint32_t length);
