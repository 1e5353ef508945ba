/* How a PE ends other than by returning: a crash, or shmem_global_exit. */
#pragma once

/* Installs handlers for the fatal signals that the program has left alone. */
void solo_ending_prepare(void);
_Noreturn void solo_global_exit(int status);
