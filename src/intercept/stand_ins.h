/* The functions that stand in for those of libc and of the OpenMP runtimes. */
#pragma once

#include "base/redirect.h"
#include "intercept/waiting.h"

#include <time.h>

struct solo_stand_ins {
    struct solo_redirection *list;
    size_t count;
};
#define SOLO_STAND_INS(list) ((struct solo_stand_ins){list, SOLO_COUNT(list)})

struct solo_stand_ins solo_clock_stand_ins(void);
struct solo_stand_ins solo_blocking_stand_ins(void);
struct solo_stand_ins solo_signal_stand_ins(void);
struct solo_stand_ins solo_timer_stand_ins(void);
struct solo_stand_ins solo_thread_stand_ins(void);
struct solo_stand_ins solo_lock_stand_ins(void);
struct solo_stand_ins solo_openmp_stand_ins(void);
struct solo_stand_ins solo_outside_stand_ins(void);

/* For the checker, and for the race detector. */
struct solo_stand_ins solo_freeing_stand_ins(void);
struct solo_stand_ins solo_mpi_stand_ins(void);

#define CALLER __builtin_return_address(0)

/* Any function of up to six integers and pointers. */
typedef long solo_any_function(long, long, long, long, long, long);

/* The stand-in of this name if there is one, and else the real function. */
void *solo_next_function(const char *name, void *_Atomic *cache);
/* The function that a stand-in hides, though the hooks of oshcc --races may hide it too. */
void *solo_real_function(const char *name, void *_Atomic *cache);
#define REAL(name)                                             \
    __extension__({                                            \
        static void *_Atomic cache;                            \
        (__typeof__(name) *)solo_real_function(#name, &cache); \
    })

/* The stand-in's own call, as a step names it. */
#define CALL(name)                                               \
    __extension__({                                              \
        static const struct solo_routine named = {name};         \
        (struct solo_call){&named, __builtin_return_address(0)}; \
    })

/* Whether libc would accept it, as a deadline or as a length of time. */
SOLO_INLINE bool solo_is_time(const struct timespec *time)
{
    return time && (uint64_t)time->tv_nsec < SOLO_SECOND;
}
SOLO_INLINE double solo_nanoseconds_in(const struct timespec *time)
{
    return (double)time->tv_sec * SOLO_SECOND + (double)time->tv_nsec;
}
SOLO_INLINE double solo_nanoseconds_in_timeval(struct timeval time)
{
    return (double)time.tv_sec * SOLO_SECOND + (double)time.tv_usec * SOLO_US;
}

/* Waits virtually for as long as a timer could end the wait. Returns false for EINTR. */
bool solo_await_input(int fd, const void *caller);
void solo_use_descriptor(int fd, bool writes, const void *caller);
bool solo_traps_futexes(void);
/* A time on one of the program's clocks, as a virtual time. */
double solo_deadline_of(clockid_t clock, const struct timespec *time);
/* Carries out the futex system call. Returns its result, or -errno. */
long solo_futex(const long arguments[6], const void *caller);
/* Takes this thread's samples from now on, or no longer. */
void solo_sampling_start(void);
void solo_sampling_stop(void);
/* The thread has made a call, with this return address. */
void solo_sampling_start_over(const void *caller);
/* Around a system call that a sample would cut short. */
void solo_sampling_suspend(void);
void solo_sampling_resume(void);
#define UNSAMPLED(call)                     \
    __extension__({                         \
        solo_sampling_suspend();            \
        __typeof__(call) returned = (call); \
        solo_sampling_resume();             \
        returned;                           \
    })
/* The same, for one whose length the program may measure. */
#define IN_KERNEL(call, caller)                    \
    __extension__({                                \
        uint64_t since = solo_now();               \
        __typeof__(call) answer = UNSAMPLED(call); \
        solo_pass_real_time(since, caller);        \
        answer;                                    \
    })
void solo_trap_openmp_futexes(void);
/* In every job. */
void solo_watch_fortran_output(void);
/* Call once in each run, on the first thread. */
void solo_threads_open(void);

extern SOLO_HIDDEN int solo_sample_signal;
/* Takes that signal out of the range that the program sees. Call it as the library is loaded. */
void solo_sampling_reserve_signal(void);
