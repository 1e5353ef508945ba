/* The PEs' processes: starting them, following them, and making sure that none is left. */
#pragma once

#include "loop.h"
#include "spawn/placement.h"

struct process {
    struct watch wrapped; /* first; a pidfd for a PE that runs behind a wrapper */
    pid_t child;          /* 0 once it has been reaped */
    pid_t wrapped_pid;
    bool wrapped_is_alive;
    int wait_status;
    int exec_error; /* the child writes this */
};

/* Finds the program as a shell would, and then in the working directory. Quits if it cannot. */
void processes_find_program(struct options *options);
/* Quits if it cannot start them all. The PEs get the signal mask that is passed. */
void processes_start(struct solo_job *job, int job_fd, const struct options *options,
                     const struct place *places, const sigset_t *mask);
const struct process *process_of(int pe);
/* Whether the SHMEM program of this PE has ended. Its wrapper may live on. */
bool process_has_ended(int pe);
bool processes_remain(void);

/* Each calls `ended` for every PE whose child, or whose wrapped process, has ended. */
void processes_reap(void (*ended)(int pe));
void processes_follow_wrapped(void (*ended)(int pe));

/* A signal from the terminal has reached the PE that reads it already. */
void processes_signal(int number, bool from_terminal);
/* Reaches the SHMEM programs themselves, and not their wrappers. */
void processes_signal_programs(int number);
void processes_kill(bool spare_debugger);
/* Kills whatever the PEs have left running. */
void processes_sweep(void);
