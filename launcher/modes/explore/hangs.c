/* Notices a run in which no turn is taken and nobody computes. */
#include "modes/explore/hangs.h"

#include "base/process.h"
#include "diagnose/sources.h"

#include <stdlib.h>

enum { SECONDS_OF_A_HANG = 5 };

static bool is_alive(const struct solo_actor *actor)
{
    return actor->wait.state != SOLO_ACTOR_UNUSED;
}

static bool is_in_program(const struct solo_actor *actor)
{
    return actor->presence == SOLO_IN_PROGRAM || actor->presence == SOLO_LEFT_BEHIND;
}

/* A child process may be doing the work. */
static bool may_be_working(struct solo_scheduler *scheduler)
{
    bool has_actors = false;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        for (unsigned i = 0; i < solo_min(scheduler->pes[pe].thread_limit, SOLO_MOST_THREADS);
             i++) {
            const struct solo_actor *actor = solo_scheduler_actor(scheduler, pe, i);
            if (!is_alive(actor) || !is_in_program(actor)) continue;
            if (!solo_task_is_asleep(actor->task) || solo_has_children(actor->task)) return true;
            has_actors = true;
        }
    }
    return !has_actors;
}

static void describe(FILE *out, struct solo_scheduler *scheduler, const struct solo_actor *actor)
{
    char *place = site_location(actor->next.site, 0);
    const char *routine = solo_routine_name(scheduler->routine_names, actor->next.routine);
    fprintf(out, "; PE %d's thread %d ", actor->id.pe, actor->id.thread);
    if (is_in_program(actor)) fprintf(out, "sleeps in a system call%s", *routine ? ", after " : "");
    else fputs("waits in ", out);
    fprintf(out, "%s%s%s", routine, *place ? " at " : "", place);
    free(place);
}

char *hang_look_for(struct hang_watch *watch, struct solo_scheduler *scheduler, uint64_t now)
{
    uint64_t progress = scheduler->run.progress + scheduler->sandbox_activity;
    if (!watch->since || progress != watch->progress) *watch = (struct hang_watch){progress, now};
    if (now - watch->since > SOLO_SECOND / 2 && may_be_working(scheduler)) watch->since = now;
    if (now - watch->since < SECONDS_OF_A_HANG * SOLO_SECOND) return NULL;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "a run stood still for %d seconds, and may hang", SECONDS_OF_A_HANG);
    for (int pe = 0; pe < solo_config.npes; pe++)
        for (unsigned i = 0; i < solo_min(scheduler->pes[pe].thread_limit, SOLO_MOST_THREADS); i++)
            if (is_alive(solo_scheduler_actor(scheduler, pe, i)))
                describe(out, scheduler, solo_scheduler_actor(scheduler, pe, i));
    fclose(out);
    return text;
}
