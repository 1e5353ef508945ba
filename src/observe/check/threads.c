/* The checker's rules for the thread levels. */
#include "observe/check/check.h"

SOLO_THREAD_LOCAL int solo_inits_by_this_thread;

void solo_check_other_thread(const struct solo_call *call)
{
    if (!solo_is_checking() || solo.thread_level >= SHMEM_THREAD_SERIALIZED || !call->caller)
        return;
    struct solo_finding finding;
    /* What plain shmem_init gives is up to the library, and ours gives the highest level. */
    solo_finding_begin(&finding, call, SOLO_THREAD_LEVEL,
                       solo.has_asked_thread_level ? SOLO_WARNING : SOLO_ADVICE,
                       "from a second thread, but the program asked for %s",
                       !solo.has_asked_thread_level                 ? "no thread level"
                       : solo.thread_level == SHMEM_THREAD_FUNNELED ? "SHMEM_THREAD_FUNNELED"
                                                                    : "SHMEM_THREAD_SINGLE");
    solo_finding_add(&finding, 0,
                     "a cluster may give only the level that was asked for: ask shmem_init_thread "
                     "for SHMEM_THREAD_SERIALIZED or SHMEM_THREAD_MULTIPLE");
    solo_report(&finding);
}

static _Atomic int threads_in_calls;

static bool is_on(void)
{
    return solo_is_checking() && solo.thread_level == SHMEM_THREAD_SERIALIZED;
}

static void enter(const struct solo_call *call)
{
    if (threads_in_calls++ && solo.thread_level == SHMEM_THREAD_SERIALIZED && !solo.exiting)
        solo_warn(call, SOLO_THREAD_LEVEL,
                  "hold a mutex around the calls, or ask for SHMEM_THREAD_MULTIPLE",
                  "while another thread was in a call, but the program asked for "
                  "SHMEM_THREAD_SERIALIZED");
}

static void leave(const struct solo_call *call) { (void)call, threads_in_calls--; }

/* It is apart, so that other programs pay nothing for it. */
const struct solo_observer solo_serialized_observer = {is_on, .before.call = enter,
                                                       .after.call = leave};
