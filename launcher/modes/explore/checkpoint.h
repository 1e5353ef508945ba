/* A copy of a job's shared memory, made while its PEs wait at the end of their set-up. */
#pragma once

#include "job/job.h"

struct checkpoint;

/* Returns NULL if there is too much to copy. */
struct checkpoint *checkpoint_take(struct solo_job *job, int fd);
/* Returns false if the file has no room for it. */
bool checkpoint_restore(const struct checkpoint *checkpoint, int fd);
void checkpoint_free(struct checkpoint *checkpoint);
