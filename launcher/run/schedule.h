/* A schedule, and the file that holds one. */
#pragma once

#include "common.h"
#include "job/scheduling.h"

enum { SCHEDULE_VERSION = 3 };

struct schedule {
    int version;
    int npes, hosts;
    unsigned tools;
    int status;                           /* with which its run ended */
    uint64_t monotonic_epoch, real_epoch; /* 0 in version 1 */
    uint32_t chaos_seed;                  /* as in a plan */
    uint32_t set_up; /* the collectives of all PEs that come before the first step */
    uint32_t length;
    char routine_names[SOLO_ROUTINE_NAMES][SOLO_NAME_BYTES];
    struct solo_script_step steps[SOLO_MOST_STEPS];
};

/* Empty, in memory that children share. */
struct schedule *schedule_new(void);
/* Quits with a usage error unless the file is whole. */
struct schedule *schedule_read(const char *path);
void schedule_write(const struct schedule *schedule, FILE *out);
bool schedule_has_file_steps(const struct schedule *schedule);
/* As a line of the file has it, after the PE. */
struct solo_phrase schedule_step_text(const struct schedule *schedule,
                                      const struct solo_script_step *step);
