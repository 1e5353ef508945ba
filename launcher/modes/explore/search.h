/* One worker's part of a search. */
#pragma once

#include "modes/explore/runner.h"

/* In memory that the workers and their parent share. */
struct search {
    _Atomic uint64_t started, tried;
    _Atomic bool is_over;
    _Atomic int finder; /* 1 + the worker that has found a failure */
    bool is_complete, is_unrepeatable, is_nondeterministic, cannot_start, never_initializes;
    bool has_cut_a_loop, has_cut_a_run, has_filled_a_flight, has_outrun_record;
    struct schedule *failure;
    size_t output_length;
    char output[64 << 10]; /* the end of the failing run's */
};

_Noreturn void search_as_worker(struct search *search, const struct options *options, int worker,
                                struct input input);
