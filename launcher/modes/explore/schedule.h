/* A schedule, and the file that holds one. */
#pragma once

#include "job/stage.h"
#include "options/options.h"

struct schedule {
    int npes, hosts;
    unsigned tools;
    int status; /* with which its run ended */
    uint32_t length;
    char routine_names[SOLO_ROUTINE_NAMES][SOLO_NAME_BYTES];
    struct solo_step steps[SOLO_MOST_STEPS];
};

/* Empty, in memory that children share. */
struct schedule *schedule_new(void);
/* Takes the steps of the run that has just ended. */
void schedule_take(struct schedule *schedule, struct solo_stage *stage);
/* Quits with a usage error unless the file is whole. */
struct schedule *schedule_read(const char *path);
void schedule_write(struct schedule *schedule, FILE *out);
/* As a line of the file has it. */
struct solo_phrase schedule_step_text(char (*names)[SOLO_NAME_BYTES], const struct solo_step *step);
