/* The launcher's side of a scheduled job that is shown to the user. */
#pragma once

#include "diagnose/explanation.h"
#include "run/schedule.h"

#include <jansson.h>

/* Sets the variables that make the program fit to be scheduled. */
void replay_prepare_environment(const char *program_path);
/* `script` is NULL under --network. */
void replay_open(struct solo_job *job, const struct schedule *script, uint32_t stop_at);
/* Call while the PE that reports it waits. */
void replay_note_race(struct solo_job *job, int pe);

struct replay_report {
    bool has_left_script;
    struct explanation explanation; /* of a failure, for the caller to free */
};

/* Says where the run left its schedule, and explains a failure. */
struct replay_report replay_conclude(struct solo_job *job, const struct schedule *script,
                                     int status, bool shows_all_steps);
