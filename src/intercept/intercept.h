/* The one place that takes control from the program: its threads, clocks, sleeps and files, and its
 * loops of plain loads. A job that is not scheduled needs none of it, and pays nothing. */
#pragma once

#include <time.h>

/* As the library is loaded. In a search it returns once for each run. */
void solo_intercept_load(void);
/* As shmem_init begins. */
void solo_intercept_init(void);
/* In the first shmem_init, once the settings are known. */
void solo_intercept_for_tools(void);
/* clock_gettime as the program has it, which in a scheduled job is virtual. */
void solo_read_programs_clock(clockid_t clock, struct timespec *time);
