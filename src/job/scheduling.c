/* What both the launcher and the PEs do to a scheduled job's shared state. */
#include "job/scheduling.h"

#include <string.h>
#include <time.h>

static size_t record_offset(void)
{
    size_t per_pe =
        sizeof(struct solo_scheduled_pe) + SOLO_MOST_THREADS * sizeof(struct solo_actor);
    return sizeof(struct solo_scheduler) + (size_t)solo_config.npes * per_pe;
}

size_t solo_scheduler_bytes(void)
{
    if (solo_config.scheduling == SOLO_UNSCHEDULED) return 0;
    return record_offset() +
           (solo_config.scheduling == SOLO_TIMING ? 0 : sizeof(struct solo_run_record));
}

struct solo_run_record *solo_scheduler_record(struct solo_scheduler *scheduler)
{
    return (void *)((char *)scheduler + record_offset());
}

static unsigned threads_of(const struct solo_scheduler *scheduler, int pe)
{
    return (unsigned)solo_min(scheduler->pes[pe].thread_limit, SOLO_MOST_THREADS);
}

void solo_scheduler_reset(struct solo_scheduler *scheduler, const struct solo_plan *plan)
{
    for (int pe = 0; pe < solo_config.npes; pe++) {
        for (unsigned thread = 0; thread < threads_of(scheduler, pe); thread++)
            memset(solo_scheduler_actor(scheduler, pe, thread), 0,
                   offsetof(struct solo_actor, looks));
        memset(&scheduler->pes[pe], 0, offsetof(struct solo_scheduled_pe, landings));
    }
    memset(&scheduler->run, 0, sizeof scheduler->run);
    scheduler->plan = *plan;
}

void solo_plan_start_clocks(struct solo_plan *plan)
{
    struct timespec real;
    clock_gettime(CLOCK_REALTIME, &real);
    plan->monotonic_epoch = solo_now();
    plan->real_epoch = (uint64_t)real.tv_sec * SOLO_SECOND + (uint64_t)real.tv_nsec;
}

void solo_scheduler_call_launcher(struct solo_scheduler *scheduler)
{
    scheduler->calls++;
    solo_futex_wake(&scheduler->calls, SOLO_FUTEX_ALL);
}

void solo_scheduler_end(struct solo_scheduler *scheduler, enum solo_ending ending, int status)
{
    if (!atomic_compare_exchange_strong(&scheduler->run.ending, &(uint32_t){SOLO_GOING_ON}, ending))
        return;
    scheduler->run.status = status;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        for (unsigned thread = 0; thread < threads_of(scheduler, pe); thread++) {
            struct solo_actor *actor = solo_scheduler_actor(scheduler, pe, thread);
            actor->has_turn = true;
            solo_futex_wake(&actor->has_turn, SOLO_FUTEX_ALL);
        }
    }
}

uint64_t solo_scheduler_duration(struct solo_scheduler *scheduler)
{
    double longest = 1;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        for (unsigned thread = 0; thread < threads_of(scheduler, pe); thread++) {
            double taken =
                solo_scheduler_actor(scheduler, pe, thread)->clock - scheduler->run.started_at;
            if (taken > longest && taken < (double)INT64_MAX) longest = taken;
        }
    }
    return (uint64_t)longest;
}

double solo_region_time(struct solo_scheduler *scheduler, int pe, enum solo_time_use use)
{
    const struct solo_region *region = &scheduler->pes[pe].region;
    double since = solo_scheduler_actor(scheduler, pe, 0)->spent[use] - region->spent_before[use];
    return region->timed[use] + (region->is_paused ? 0 : since);
}

char *solo_routine_name(char (*names)[SOLO_NAME_BYTES], uint32_t routine)
{
    char *name = NULL;
    for (size_t i = 0; i < SOLO_ROUTINE_NAMES; i++) {
        name = names[(routine + i) % SOLO_ROUTINE_NAMES];
        name[SOLO_NAME_BYTES - 1] = '\0';
        if (!*name || solo_routine_hash(name) == routine) break;
    }
    return name;
}
