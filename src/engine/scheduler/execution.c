/* The run that this process takes part in. */
#include "engine/scheduler/execution.h"

#include "pe/report.h"
#include "sync/watch.h"

struct solo_scheduler *solo_scheduler;
struct solo_execution solo_execution;
const struct solo_host *solo_scheduler_host;
bool solo_is_scheduled;
SOLO_THREAD_LOCAL struct solo_actor *solo_this_actor;

static uint64_t load_word(const struct solo_step *step)
{
    const void *word = solo_peer(solo_address_of(step->remote.start), step->remote.pe);
    return solo_watch_load(step->type, word, 0);
}

void solo_execution_open(const struct solo_host *host)
{
    size_t most_options = (size_t)solo.npes * SOLO_MOST_OPTIONS_OF_A_PE;
    solo_scheduler = solo_job_scheduler(solo.job);
    solo_scheduler_host = host;
    /* Steps are also listed in a signal handler, which must not allocate. */
    solo_execution = (struct solo_execution){
        .npes = solo.npes,
        .pes = solo_scheduler->pes,
        .actors = solo_scheduler_actor(solo_scheduler, 0, 0),
        .time = &solo_scheduler->run.time,
        .room = solo_resize(NULL, most_options * sizeof *solo_execution.room),
        .load = load_word};
}
