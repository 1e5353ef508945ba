/* The policy before shmem_init returns, while the PEs cannot yet reach each other. The threads of
 * one PE take turns in a fixed order, and nothing is recorded. */
#include "engine/scheduler/actors.h"
#include "engine/scheduler/timers.h"

static double clock_now;

static bool is_enabled(const struct solo_actor *actor)
{
    return actor->wait.state == SOLO_ACTOR_READY || actor->wait.wakes_at <= clock_now;
}

static struct solo_actor *choose(void)
{
    const struct solo_timer *timer = solo_first_timer(solo.me, solo.me + 1);
    struct solo_actor *next = NULL;
    double first_time = timer ? timer->due : INFINITY;
    SOLO_EACH_OWN_ACTOR(actor)
        first_time = solo_least(first_time, is_enabled(actor) ? clock_now : actor->wait.wakes_at);
    if (isinf(first_time)) return NULL;
    clock_now = solo_most(clock_now, first_time);
    if (timer && timer->due <= clock_now) return solo_timer_assign(timer);
    /* The first after this thread, or else the first of all. */
    SOLO_EACH_OWN_ACTOR(actor)
        if (is_enabled(actor) && (!next || (next <= solo_this_actor && actor > solo_this_actor)))
            next = actor;
    SOLO_ASSERT(next);
    next->action = SOLO_GO_ON;
    next->clock = clock_now;
    return next;
}

static void step(struct solo_actor *actor, bool is_look)
{
    (void)is_look;
    clock_now += SOLO_US;
    solo_await_turn(actor);
}

/* It may be waiting for something outside the job, so a little real time passes too. */
static void await(struct solo_actor *actor)
{
    if (!solo_has_threads())
        solo_nap((uint64_t)solo_least(actor->wait.wakes_at - clock_now, SOLO_MS));
    solo_await_turn(actor);
}

static void spin(struct solo_actor *actor, const struct solo_spin *how)
{
    static const struct solo_routine computing = {"(computing)"};
    if (!how->is_stuck) clock_now += 64 * SOLO_MS;
    solo_prepare_step(actor, &(struct solo_call){&computing, how->code}, SOLO_NO_BYTES);
    step(actor, true);
}

static double now(const struct solo_actor *actor) { return (void)actor, clock_now; }

/* A loop that waits for the clock ends soon, since each reading takes longer than the last. */
static double read_clock(struct solo_actor *actor, const void *caller)
{
    static unsigned readings;
    (void)caller;
    clock_now += SOLO_US + solo_least(++readings, SOLO_MS);
    return actor->clock = clock_now;
}

const struct solo_policy solo_starting_policy = {choose, step, await, spin, now, read_clock};
