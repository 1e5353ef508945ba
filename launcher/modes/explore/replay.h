/* The launcher's side of a run that follows a schedule. These do nothing in any other run. */
#pragma once

#include "modes/explore/schedule.h"

/* For the next job that is supervised. */
void replay_choose(struct schedule *schedule);
void replay_open(struct solo_job *job);
void replay_note_end(int pe);
/* Returns true, once, after saying how the program has left the schedule. */
bool replay_has_diverged(void);
/* Tells the story of a run that failed. Returns the job's status. */
int replay_conclude(int status);
