/* Finds this process's job, and takes its place in it. job/rendezvous.h has the protocol. */
#pragma once

#include <stdbool.h>

/* Runs when the library is loaded. Returns whether oshrun has a place for this process, in which
 * case the job's control block is mapped. */
bool solo_join_early(void);
/* Runs in the first shmem_init. With no launcher, makes a job of one PE. */
void solo_join(void);
