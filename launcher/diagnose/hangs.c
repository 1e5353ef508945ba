/* Notices a run in which no turn is taken and nobody computes. */
#include "diagnose/hangs.h"

#include "base/process.h"
#include "diagnose/sources.h"

#include <stdlib.h>

enum { SECONDS_OF_A_HANG = 5 };

static bool is_in_program(const struct solo_actor *actor)
{
    return actor->presence == SOLO_IN_PROGRAM || actor->presence == SOLO_LEFT_BEHIND;
}

/* A child process may be doing the work, or the user may be about to type. */
static bool may_be_working(const struct solo_execution *execution)
{
    bool has_actors = false;
    SOLO_EACH_ACTOR_IN(execution, actor)
    {
        if (!is_in_program(actor)) continue;
        if (!solo_task_is_asleep(actor->task) || solo_has_children(actor->task) ||
            solo_task_is_on_standard_stream(actor->task))
            return true;
        has_actors = true;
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
    const struct solo_execution execution = {solo_config.npes, scheduler->pes,
                                             solo_scheduler_actor(scheduler, 0, 0)};
    uint64_t progress =
        scheduler->run.progress + scheduler->sandbox_activity + solo_scheduler_duration(scheduler);
    if (!watch->since || progress != watch->progress) *watch = (struct hang_watch){progress, now};
    if (now - watch->since > SOLO_SECOND / 2 && may_be_working(&execution)) watch->since = now;
    if (now - watch->since < SECONDS_OF_A_HANG * SOLO_SECOND) return NULL;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "a run stood still for %d seconds, and may hang", SECONDS_OF_A_HANG);
    SOLO_EACH_ACTOR_IN(&execution, actor) describe(out, scheduler, actor);
    fclose(out);
    return text;
}
