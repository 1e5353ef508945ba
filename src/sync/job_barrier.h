/* A barrier of all PEs that needs no team, for init and finalize. */
#pragma once

/* The last PE to arrive calls the function, if there is one, before it lets the others go. */
void solo_job_barrier(void (*last_to_arrive)(void));
