/* What the kernel says about processes. */
#pragma once

#include "base/system.h"

/* From the kernel, because a program may have a getpid of its own. */
pid_t solo_own_pid(void);
/* Whether a debugger is attached to this process. */
bool solo_is_traced(void);
/* Returns a descriptor or -1. */
int solo_pidfd_open(pid_t pid);

/* The number that /proc has for a process, which differs if /proc belongs to another namespace.
 * 0 if it has none. The functions below take such numbers. */
pid_t solo_proc_number(pid_t pid);
/* Returns 0 if the process is gone. */
int solo_thread_count(pid_t process);
pid_t solo_parent_of(pid_t process);
bool solo_has_children(pid_t process);
/* Whether it was started with exactly this "NAME=value". */
bool solo_started_with(pid_t process, const char *assignment);

/* The number that /proc has for this thread. */
pid_t solo_own_task(void);
bool solo_task_is_asleep(pid_t task);
/* Whether it is in a read or a write on standard input, output or error. */
bool solo_task_is_on_standard_stream(pid_t task);

/* Where this process is in the regular files that it has open for reading. */
struct solo_file_positions {
    off_t of_descriptor[64]; /* -1 for any other */
};
struct solo_file_positions solo_file_positions(void);
void solo_restore_file_positions(const struct solo_file_positions *positions);
/* How many other descriptors it has: those on which a child's work would leave a trace. */
int solo_count_lasting_descriptors(void);
/* Whether it has a writable shared mapping of anything but this file. */
bool solo_shares_memory_beyond(int fd);
/* Of those from timer_create. */
int solo_count_timers(void);

/* A number below 2^62 that a process passes to its descendants, even through wrappers that clear
 * the environment, close descriptors or enter namespaces. 0 if there is none. */
uint64_t solo_heritage(void);
void solo_set_heritage(uint64_t number);

/* A thread that takes no signals but its own faults. Returns 0 or an error number. */
int solo_start_helper(pthread_t *thread, void *(*routine)(void *));
