/* What the workers of a search share with each other, and with their parent. */
#pragma once

#include "options/options.h"
#include "run/schedule.h"

/* What a search has learnt about the program, and must start again with. */
struct search_terms {
    bool needs_input;
    bool needs_copy;      /* of the files, since it changes some */
    bool needs_launching; /* for each run, since a fork would not do */
    bool runs_alone;
    bool computes_long; /* and has no race, so it need not be interrupted */
    solo_premises false_premises;
};

struct search {
    const struct options *options;
    struct solo_plan plan; /* with the clocks that every run starts from */
    uint64_t started_at;
    _Atomic uint64_t deadline, time_stopped;
    _Atomic bool is_interrupted;
    struct search_terms terms;

    /* All that follows starts from zero when the terms change. */
    struct search_progress {
        struct search_terms wanted_terms;
        _Atomic bool must_restart, has_whole_run;
        struct solo_constants constants;
        _Atomic uint64_t started, tried;
        _Atomic uint64_t estimate; /* of a complete search's runs; the parent writes these two */
        _Atomic bool will_finish;
        _Atomic uint64_t abandoned; /* runs that could only have repeated others */
        /* A late run starts after the set-up, and a whole one varies that too. */
        _Atomic uint64_t whole_started, late_started, late_tried;
        _Atomic uint32_t set_up; /* in milestones; 0 if there is none, or none is known yet */
        struct solo_milestone set_up_end; /* written before that */
        _Atomic uint64_t gaps[SOLO_GAPS];
        _Atomic uint32_t assumptions;
        _Atomic bool could_tell_hosts;
        _Atomic bool has_first_run, has_difference;
        _Atomic uint64_t first_outputs; /* their hash, once `first_run` is whole */
        _Atomic bool is_partly_instrumented, sees_loads_and_stores, is_python;
        _Atomic int finder; /* 1 + the worker that has found a failure */
        enum {
            FAILURE_REPEATS,
            FAILURE_IS_UNREPEATABLE,
            PROGRAM_IS_REFUSED,
            NOTHING_TO_EXPLORE,
            FILES_ARE_REFUSED,
            RUN_HANGS
        } trouble;
        size_t output_length;
        char output[64 << 10]; /* the end of the troubled run's, or why it could not go on */
    } progress;
    struct solo_branches *reduced, *bounded; /* NULL in a random search */
    struct schedule *failure;
    struct schedule *first_run;     /* NULL unless outputs are compared */
    const struct schedule *earlier; /* if not NULL, the search is only for its failure */
};

static inline bool search_is_out_of_time(const struct search *search)
{
    return search->is_interrupted || solo_now() >= search->deadline;
}
