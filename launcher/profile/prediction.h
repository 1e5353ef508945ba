/* What a run in virtual time predicts. */
#pragma once

#include "job/scheduling.h"
#include "options/options.h"

#include <jansson.h>

/* In nanoseconds. The parts are the means over the PEs. */
struct prediction {
    uint64_t duration; /* 0 if there is no prediction */
    uint64_t spent[SOLO_TIME_USES];
    bool is_of_region; /* that shmem_pcontrol has marked */
    bool has_sampled_waits, reads_cycle_counter, is_instrumented;
};

struct prediction prediction_make(struct solo_job *job);
/* One PE's part of the waiting. */
uint64_t prediction_waiting_of(const struct prediction *prediction, struct solo_job *job, int pe);
/* For the caller to free. */
char *prediction_text(const struct prediction *prediction, const struct options *options,
                      int status);
/* A sentence for each thing that makes it less certain. */
json_t *prediction_notes(const struct prediction *prediction, const struct options *options);
/* The same as lines, for the caller to free. */
char *prediction_caveat(const struct prediction *prediction, const struct options *options);
json_t *prediction_as_json(const struct prediction *prediction, const struct options *options);
