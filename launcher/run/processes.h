/* The PEs' processes: starting them, following them, and making sure that none is left. */
#pragma once

#include "job/rendezvous.h"
#include "run/loop.h"
#include "run/placement.h"

struct process {
    struct watch wrapped; /* first; the end of a PE that is not our child */
    pid_t child;          /* 0 once it has been reaped, and under another launcher */
    pid_t pid;            /* of the SHMEM program; 0 if it is in no namespace that we can see */
    int lifeline;
    bool has_joined, is_wrapped, wrapped_is_alive;
    int wait_status, exec_error;
};

/* `ended` is called for every PE whose child, or whose wrapped process, has ended. */
void processes_open(struct solo_job *job, const struct options *options, void (*ended)(int pe));
/* Quits if it cannot start them all. The PEs inherit the rendezvous, and the signal mask that is
 * passed.
 */
void processes_start(int job_fd, uint64_t token, int rendezvous_fd, const struct place *places,
                     const sigset_t *mask);
/* Once none remains, makes way for another start. */
void processes_reset(void);
/* Whether a process that has asked to join may be this PE. */
enum solo_admission processes_admission(int pe, pid_t pid);
/* Keeps the channel, as the PE's lifeline. */
void processes_admit(int pe, pid_t pid, int channel);

const struct process *process_of(int pe);
/* Whether the SHMEM program of this PE has ended. Its wrapper may live on. */
bool process_has_ended(int pe);
bool processes_remain(void);
void processes_reap(void);

/* A signal from the terminal has reached the PE that reads it already. */
void processes_signal(int number, bool from_terminal);
/* Until it has stopped, the PE that reads the terminal could take what is typed for the shell. */
void processes_await_stop(void);
/* Reaches the SHMEM program itself, and not its wrapper. Returns whether there is one. */
bool process_signal_program(int pe, int number);
/* Stops a PE that runs under gdb, as Ctrl-C would. */
void process_interrupt(int pe);
void processes_kill(bool spare_debugger);
/* Kills whatever the PEs have left running. */
void processes_sweep(void);
