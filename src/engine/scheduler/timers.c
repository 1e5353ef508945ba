/* Alarms and interval timers, on the virtual clock. */
#include "engine/scheduler/timers.h"

#include "base/process.h"
#include "engine/scheduler/program.h"

#include <sys/syscall.h>
#include <unistd.h>

static siginfo_t signals[SOLO_MOST_TIMERS];

static void fire(struct solo_actor *actor);

struct solo_timer_setting solo_timer_get(const struct solo_actor *actor, unsigned number)
{
    const struct solo_timer *timer = &solo_own_scheduled_pe()->timers[number];
    if (!timer->is_armed) return (struct solo_timer_setting){0};
    return (struct solo_timer_setting){solo_most(timer->due - solo_policy->now(actor), SOLO_US),
                                       timer->interval};
}

struct solo_timer_setting solo_timer_set(struct solo_actor *actor, unsigned number,
                                         struct solo_timer_setting setting, const siginfo_t *info,
                                         const struct solo_call *call)
{
    SOLO_ASSERT(number < SOLO_MOST_TIMERS);
    struct solo_scheduled_pe *pe = solo_own_scheduled_pe();
    struct solo_timer_setting before = solo_timer_get(actor, number);
    struct solo_timer *timer = &pe->timers[number];
    *timer = (struct solo_timer){.is_armed = setting.left > 0,
                                 .due = solo_policy->now(actor) + setting.left,
                                 .interval = setting.interval,
                                 .step = solo_step_of(actor, call, SOLO_NO_BYTES)};
    timer->step.id = (struct solo_step_id){
        .pe = (uint16_t)solo.me, .part = (uint8_t)number, .operation = SOLO_TIMER_OPERATION};
    timer->step.kind = SOLO_STEP_TIMER;
    timer->step.local = solo_all_memory_of(solo.me, SOLO_EFFECT_WRITE);
    pe->timer_limit = (unsigned)solo_max(pe->timer_limit, number + 1);
    signals[number] = *info;
    solo_on_timer = fire;
    return before;
}

const struct solo_timer *solo_first_timer(int first_pe, int end_pe)
{
    const struct solo_timer *first = NULL;
    for (const struct solo_scheduled_pe *pe = &solo_scheduler->pes[first_pe];
         pe < &solo_scheduler->pes[end_pe]; pe++)
        for (const struct solo_timer *timer = pe->timers; timer < pe->timers + pe->timer_limit;
             timer++)
            if (timer->is_armed && (!first || timer->due < first->due)) first = timer;
    return first;
}

struct solo_actor *solo_timer_assign(const struct solo_timer *timer)
{
    int pe = timer->step.id.pe;
    struct solo_actor *actor = solo_actor_from(pe, 0, pe + 1);
    SOLO_ASSERT(actor);
    actor->action = SOLO_FIRE_TIMER;
    actor->action_for = timer->step.id;
    return actor;
}

static void send(siginfo_t info)
{
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    if (sigismember(&blocked, info.si_signo))
        syscall(SYS_rt_sigqueueinfo, solo_own_pid(), info.si_signo, &info);
    else syscall(SYS_rt_tgsigqueueinfo, solo_own_pid(), syscall(SYS_gettid), info.si_signo, &info);
}

/* The handler runs inside whatever call the thread is waiting in, and may make calls of its own. */
static void fire(struct solo_actor *actor)
{
    struct solo_timer *timer = &solo_own_scheduled_pe()->timers[actor->action_for.part];
    timer->is_armed = timer->interval > 0;
    timer->due = solo_most(timer->due, solo_policy->now(actor)) + timer->interval;
    struct solo_step next = actor->next;
    struct solo_actor_wait wait = actor->wait;
    siginfo_t info = signals[actor->action_for.part];
    unsigned depth = solo_actor_step_out(actor);
    send(info);
    solo_actor_step_in(actor, depth);
    actor->next = next;
    actor->wait = wait;
    /* The handler may have posted the very semaphore that the thread awaits. */
    if (wait.is_for_threads) {
        actor->wait.is_over = true;
        actor->wait.was_interrupted = wait.awaited.start == wait.awaited.end;
        actor->wait.wakes_at = actor->clock;
    }
    solo_announce_write((struct solo_footprint){0, SOLO_PRIVATE_PLACE, solo.me, SOLO_EFFECT_WRITE});
}
