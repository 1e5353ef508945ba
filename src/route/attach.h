/* Joins the job: finds its file, takes this PE's place in it, and maps the other PEs' memory. */
#pragma once

#include <stddef.h>

/* Runs when the library is loaded. Does nothing if there is no launcher. */
void solo_attach_early(void);
/* Runs in the first shmem_init. Collective. `race_bytes` sizes the race detector's stretch. */
void solo_attach(size_t (*race_bytes)(int npes));
/* A barrier of all PEs that needs no team. */
void solo_job_barrier(void);
