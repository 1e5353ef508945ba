/* Ends a run in which no actor can go on. */
#include "engine/scheduler/deadlock.h"

#include "engine/scheduler/execution.h"
#include "pe/report.h"

#include <unistd.h>

static struct solo_phrase name_of(const struct solo_actor *actor)
{
    if (solo_scheduler->pes[actor->id.pe].thread_limit == 1)
        return solo_phrase("PE %d", actor->id.pe);
    return solo_phrase("PE %d's thread %d", actor->id.pe, actor->id.thread);
}

static void add_line(struct solo_finding *finding, const struct solo_actor *actor,
                     const char *headline)
{
    if (!finding->line_count) solo_finding_add(finding, actor->next.site, "%s", headline);
    solo_finding_add(finding, actor->next.site,
                     actor->polling ? "%s polls here, with %s" : "%s waits here, in %s",
                     name_of(actor).text,
                     solo_routine_name(solo_scheduler->routine_names, actor->next.routine));
}

void solo_end_in_deadlock(int first_pe, int end_pe)
{
    bool is_polled = false, has_threads = false;
    const struct solo_actor *member = NULL;
    SOLO_EACH_ACTOR_OF(actor, first_pe, end_pe) {
        is_polled |= actor->polling != SOLO_NOT_POLLING;
        has_threads |= actor->wait.is_for_threads;
        if (actor->wait.state == SOLO_ACTOR_MAY_LEAVE) member = actor;
    }
    if (solo.job->test_is_skipped) _exit(solo_skipped_status(solo.job));
    /* The launcher says best who waits for what, but it sees only waits in SHMEM calls. */
    if (solo_config.scheduling == SOLO_SEARCHING || (!is_polled && !has_threads && !member)) {
        solo_scheduler_end(solo_scheduler, is_polled ? SOLO_LIVELOCKED : SOLO_DEADLOCKED,
                           SOLO_STATUS_MISTAKE);
        return;
    }
    struct solo_finding finding = {.kind = is_polled ? SOLO_LIVELOCK : SOLO_DEADLOCK};
    if (member)
        add_line(
            &finding, member,
            "a collective may wait until all its members have entered, and here one never does");
    SOLO_EACH_ACTOR_OF(actor, first_pe, end_pe) {
        if (actor == member) continue;
        if (is_polled && actor->polling)
            add_line(&finding, actor,
                     "every PE that can go on is polling, and nothing that it reads can change");
        else if (!is_polled) add_line(&finding, actor, "every thread is waiting for another");
    }
    solo_report_fatal(&finding);
}
