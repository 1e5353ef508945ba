/* A barrier of all PEs that needs no team. */
#include "sync/job_barrier.h"

#include "sync/printing.h"
#include "sync/wait.h"

static void describe_job_barrier(const void *subject, struct solo_wait_record *record)
{
    (void)subject;
    snprintf(record->detail, sizeof record->detail, "for all PEs");
}

void solo_job_barrier(void (*last_to_arrive)(void))
{
    solo_printing_settle();
    struct solo_job *job = solo.job;
    uint32_t generation = job->generation;
    if (atomic_fetch_add(&job->arrived, 1) + 1 == (uint32_t)solo.npes) {
        if (last_to_arrive) last_to_arrive();
        job->arrived = 0;
        job->generation = generation + 1;
        solo_eventcount_notify(&job->generation_events, SOLO_FUTEX_ALL);
        return;
    }
    /* While PEs are still being started or torn down, yielding would only get in their way. */
    struct solo_wait wait = {.eventcount = &job->generation_events,
                             .sleeps_at_once = solo.npes > 8 * solo_config.cpus,
                             .describe = describe_job_barrier};
    while (job->generation == generation) solo_wait_pause(&wait);
    solo_wait_end(&wait);
}
