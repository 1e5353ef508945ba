/* Alarms and interval timers, on the virtual clock. */
#include "engine/scheduler/timers.h"

#include "base/process.h"
#include "engine/scheduler/interruptions.h"
#include "engine/scheduler/program.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static siginfo_t signals[SOLO_MOST_TIMERS];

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
                                 .signal = info->si_signo,
                                 .due = solo_policy->now(actor) + setting.left,
                                 .interval = setting.interval,
                                 .step = solo_step_of(actor, call, SOLO_NO_BYTES)};
    timer->step.id = (struct solo_step_id){
        .pe = (uint16_t)solo.me, .part = (uint8_t)number, .operation = SOLO_TIMER_OPERATION};
    timer->step.kind = SOLO_STEP_TIMER;
    timer->step.local = solo_all_memory_of(solo.me, SOLO_EFFECT_WRITE);
    pe->timer_limit = (unsigned)solo_max(pe->timer_limit, number + 1);
    signals[number] = *info;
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

/* Returns how many expirations it has skipped: no signal can be delivered that often. */
static int expire(struct solo_timer *timer, double now)
{
    enum { SHORTEST_INTERVAL = 20 * SOLO_US };
    timer->is_armed = timer->interval > 0;
    int count = timer->is_armed ? 1 + (int)((SHORTEST_INTERVAL - 1) / timer->interval) : 1;
    timer->due = solo_most(timer->due, now) + count * timer->interval;
    return count - 1;
}

/* The thread sleeps in the kernel, where time is real, and only a real signal can reach it. */
static void fire_from_outside(struct solo_timer *timer, const struct solo_actor *actor)
{
    double left = timer->interval ? timer->interval : timer->due - actor->left_at;
    for (uint64_t start = solo_now(); (double)(solo_now() - start) < left; solo_nap(SOLO_MS))
        if (actor->presence != SOLO_LEFT_BEHIND || solo_scheduler->run.ending) return;
    expire(timer, timer->due);
    int process = open(
        solo_phrase("/proc/%d", solo_scheduler_actor(solo_scheduler, actor->id.pe, 0)->task).text,
        O_DIRECTORY | O_CLOEXEC);
    syscall(SYS_pidfd_send_signal, process, timer->signal, NULL, 0);
    close(process);
}

struct solo_actor *solo_timer_assign(const struct solo_timer *timer)
{
    int pe = timer->step.id.pe;
    SOLO_EACH_ACTOR_OF(actor, pe, pe + 1) {
        if (actor->wait.state == SOLO_ACTOR_DETACHED) continue;
        actor->action = SOLO_FIRE_TIMER;
        actor->action_for = timer->step.id;
        return actor;
    }
    fire_from_outside(&solo_scheduler->pes[pe].timers[timer->step.id.part],
                      solo_first_actor(pe, pe + 1));
    return NULL;
}

/* As Linux does, it goes to the first thread unless that has blocked it. */
static void send(struct solo_timer *timer, siginfo_t info, const struct solo_actor *actor)
{
    sigset_t pending;
    bool takes_it = actor->id.thread == 0 && !sigismember(solo_programs_mask(), info.si_signo);
    sigpending(&pending);
    timer->overruns = sigismember(&pending, info.si_signo) ? timer->overruns + 1 : 0;
    if (timer->overruns) return;
    if (takes_it)
        syscall(SYS_rt_tgsigqueueinfo, solo_own_pid(), syscall(SYS_gettid), info.si_signo, &info);
    else syscall(SYS_rt_sigqueueinfo, solo_own_pid(), info.si_signo, &info);
}

void solo_timer_fire(struct solo_actor *actor)
{
    struct solo_timer *timer = &solo_own_scheduled_pe()->timers[actor->action_for.part];
    int skipped = expire(timer, solo_policy->now(actor));
    if (!timer->signal) return;
    send(timer, signals[actor->action_for.part], actor);
    timer->overruns = (int)solo_min((size_t)timer->overruns + (size_t)skipped, INT32_MAX);
    solo_interrupt_own_actors();
    /* In a SHMEM call the handler runs at once, and may make calls of its own. */
    if (!actor->wait.is_for_threads) {
        struct solo_step next = actor->next;
        struct solo_actor_wait wait = actor->wait;
        solo_actor_step_in(actor, solo_actor_step_out(actor));
        actor->next = next;
        actor->wait = wait;
    }
    solo_announce_write((struct solo_footprint){0, SOLO_PRIVATE_PLACE, solo.me, SOLO_EFFECT_WRITE});
}
