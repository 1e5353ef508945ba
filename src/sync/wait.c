/* The slow half of waiting: yielding, sleeping, and telling the launcher what for. */
#include "sync/wait.h"

#include "base/process.h"
#include "pe/report.h"
#include "pe/seam.h"

#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* A search shows only the replay of a run, and need not unwind in the others. */
static solo_site site_of_wait(const void *caller)
{
    return solo_config.scheduling == SOLO_SEARCHING ? solo_site_of(caller) : solo_stack_of(caller);
}

#define YIELD_FOR (2 * SOLO_MS)
#define PUBLISH_AFTER (20 * SOLO_MS)

SOLO_THREAD_LOCAL struct solo_polling solo_polling;
SOLO_THREAD_LOCAL unsigned solo_untimed_yields;
static solo_spinlock watch_lock;

/* A yield hands a CPU hog a whole time slice, whereas a sleeper that is woken takes the CPU back at
 * once. So when slow yields come close together, the thread sleeps in their place for a while. */
static SOLO_THREAD_LOCAL struct {
    uint64_t until, penalty;
    unsigned quick_yields;
    bool suspected;
} hog;

/* How long it may take to go round all the PEs that share this CPU, if each only yields. */
static uint64_t turn_of_the_cpu(void)
{
    return (uint64_t)(solo.npes / solo_config.cpus) * 60 * SOLO_US;
}

static void timed_yield(uint64_t now)
{
    enum { CLOSE_TOGETHER = 16, UNTIMED_IN_A_ROW = 15, LONG_CALM = 256 };
    solo_yield();
    uint64_t after = solo_now();
    if (after - now < 500 * SOLO_US + turn_of_the_cpu()) {
        if (++hog.quick_yields >= CLOSE_TOGETHER && !solo.engine->block)
            solo_untimed_yields = UNTIMED_IN_A_ROW;
        if (hog.quick_yields > LONG_CALM) hog.penalty = 0;
        return;
    }
    if (hog.suspected && hog.quick_yields < CLOSE_TOGETHER) {
        hog.penalty = solo_min(solo_max(2 * hog.penalty, 16 * SOLO_MS), 256 * SOLO_MS);
        hog.until = after + hog.penalty;
    }
    hog.suspected = true;
    hog.quick_yields = 0;
}

void solo_give_way(void)
{
    if (solo.engine->block || solo_yield_untimed()) return;
    uint64_t now = solo_now();
    if (now >= hog.until) timed_yield(now);
}

void solo_poll_rest(void)
{
    /* A look has no pause hint, so it is much shorter than a spin. */
    enum { LOOKS_PER_SPIN = 8 };
    static SOLO_THREAD_LOCAL uint64_t last_rest;
    solo_polling.credit = (solo.crowded ? 1 : LOOKS_PER_SPIN * SOLO_SPINS) * SOLO_FUTILE_POLL;
    if (solo.engine->block) return;
    uint64_t now = solo_now();
    /* A thread that works between its looks is using its CPU well. */
    if (now - last_rest < 100 * SOLO_US) {
        if (now >= hog.until) timed_yield(now);
        else solo_nap(SOLO_US);
        now = solo_now();
    }
    last_rest = now;
}

void solo_wake_watchers(int pe, const void *address, size_t bytes)
{
    struct solo_pe *target = &solo.job->pes[pe];
    uint64_t place = solo_place(address);
    if (place >= target->watch_end || place + bytes <= target->watch_start) return;
    /* One notification is enough, until a sleeper asks for another. */
    solo.listening[pe] = false;
    solo_eventcount_notify(&target->eventcount, SOLO_FUTEX_ALL);
}

static struct solo_eventcount *eventcount_of(const struct solo_wait *wait)
{
    return wait->eventcount ? wait->eventcount : &solo_self()->eventcount;
}

static void register_sleeper(struct solo_wait *wait)
{
    wait->registered = true;
    if (wait->eventcount) {
        wait->eventcount->sleepers++;
        return;
    }
    struct solo_pe *self = solo_self();
    uint64_t start = solo_place(wait->watched), end = start + wait->watched_bytes;
    solo_spin_lock(&watch_lock);
    bool first = self->eventcount.sleepers++ == 0;
    self->watch_start = first ? start : solo_min(start, self->watch_start);
    self->watch_end = first ? end : solo_max(end, self->watch_end);
    solo_spin_unlock(&watch_lock);
}

void solo_wait_deregister(struct solo_wait *wait)
{
    if (wait->published) solo_self()->blocked_threads--;
    if (wait->record) wait->record->episode++;
    if (wait->eventcount) {
        wait->eventcount->sleepers--;
        return;
    }
    solo_spin_lock(&watch_lock);
    if (--solo_self()->eventcount.sleepers == 0) solo.listening[solo.me] = false;
    solo_spin_unlock(&watch_lock);
}

static bool alarm_is_pending(void)
{
    struct itimerval timer;
    struct sigaction action;
    if (solo_count_timers()) return true;
    /* An alarm with no handler is only a watchdog. */
    return getitimer(ITIMER_REAL, &timer) == 0 && timerisset(&timer.it_value) &&
           sigaction(SIGALRM, NULL, &action) == 0 && action.sa_handler != SIG_DFL &&
           action.sa_handler != SIG_IGN;
}

static void publish(struct solo_wait *wait)
{
    struct solo_wait_record *records = solo_job_mailbox(solo.job, solo.me)->waits;
    wait->published = true;
    solo_site site = site_of_wait(solo_current_call.caller);
    solo_spin_lock(&watch_lock);
    for (size_t i = 0; i < SOLO_WAIT_RECORDS && !wait->record; i++) {
        struct solo_wait_record *record = &records[i];
        if (record->episode % 2) continue;
        record->alarm_pending = alarm_is_pending();
        record->lock_holder = -1;
        record->members.size = 0;
        record->since = wait->started;
        record->site = site;
        memcpy(record->routine, solo_current_call.routine->name, SOLO_NAME_BYTES);
        wait->describe(wait->subject, record);
        record->episode++;
        wait->record = record;
    }
    solo_spin_unlock(&watch_lock);
    if (!wait->record) solo_note_gap(SOLO_GAP_WAITS);
    solo_self()->blocked_threads++;
}

/* With no launcher there is one PE, and only a thread, a child or a signal can end its wait. */
static void look_for_lone_deadlock(struct solo_wait *wait)
{
    static SOLO_THREAD_LOCAL uint64_t stuck_wait;
    const struct solo_pe *self = solo_self();
    pid_t process = solo_proc_number(solo_own_pid());
    bool stuck = !wait->record->alarm_pending && !self->held_operations &&
                 !(self->has_forked && solo_has_children(process)) &&
                 solo_thread_count(process) == 1 + self->helper_threads;
    /* Twice, so that the condition has been read since the last other thread went. */
    if (stuck && stuck_wait == wait->started)
        solo_fail(&solo_current_call, SOLO_DEADLOCK,
                  "a program started without oshrun is a job of one PE", "and waits %s",
                  wait->record->detail);
    stuck_wait = stuck ? wait->started : 0;
}

static void report_progress(struct solo_wait *wait, uint64_t waited)
{
    if (!wait->published) publish(wait);
    if (!wait->record) return;
    /* By way of a copy, so that the launcher never reads a half-written phrase. */
    struct solo_wait_record update = *wait->record;
    wait->describe(wait->subject, &update);
    memcpy(wait->record->detail, update.detail, sizeof update.detail);
    wait->record->lock_holder = update.lock_holder;
    if (wait->record->alarm_pending) wait->record->alarm_pending = alarm_is_pending();
    wait->record->polls++;
    if (!solo.has_launcher && waited > 300 * SOLO_MS) look_for_lone_deadlock(wait);
}

/* Grows with the wait, so a missed notification delays it by an eighth and an idle job stays idle.
 */
static uint64_t sleep_length(const struct solo_wait *wait, uint64_t waited)
{
    uint64_t crowd = (uint64_t)(solo.npes / solo_config.cpus) * 100 * SOLO_US;
    uint64_t shortest = wait->eventcount ? SOLO_MS + crowd : 100 * SOLO_US + crowd / 8;
    if (wait->sleeps_at_once) shortest += PUBLISH_AFTER;
    return solo_min(solo_max(waited / 8, shortest),
                    wait->eventcount ? 100 * SOLO_MS : 10 * SOLO_MS + crowd / 4);
}

/* A write that woke the thread for nothing is likely to be one of many, as in counting up. Each
 * notification costs the writer a system call, so after two in quick succession the thread naps
 * without listening. */
static void listen_for_writes(struct solo_wait *wait, bool was_notified, uint64_t slept_at)
{
    uint64_t now = solo_now();
    bool was_notified_soon = was_notified && now - slept_at < 100 * SOLO_US;
    if (was_notified_soon) wait->quick_wakeups++;
    else if (!wait->deaf_until) wait->quick_wakeups = 0;
    wait->deaf_until = was_notified_soon && wait->quick_wakeups > 1
                           ? now + 50 * SOLO_US * solo_min(wait->quick_wakeups - 1, 4)
                           : 0;
    if (!wait->deaf_until) solo.listening[solo.me] = true;
}

void solo_wait_rest(struct solo_wait *wait)
{
    if (solo.engine->block && wait->eventcount && !solo.exiting) {
        solo.engine->block(wait->eventcount);
        return;
    }
    uint64_t now = solo_now();
    if (!wait->started) wait->started = now;
    uint64_t waited = now - wait->started;
    if (!wait->registered && !wait->sleeps_at_once && waited < YIELD_FOR + 2 * turn_of_the_cpu() &&
        now >= hog.until) {
        timed_yield(now);
        return;
    }
    if (solo.exiting) {
        /* An exit handler is waiting for PEs that shmem_global_exit has ended. */
        fflush(NULL);
        _exit((uint8_t)solo.job->global_exit);
    }
    struct solo_eventcount *eventcount = eventcount_of(wait);
    bool was_asleep = wait->registered;
    if (was_asleep) {
        if (waited > PUBLISH_AFTER) report_progress(wait, waited);
        solo_futex_wait(&eventcount->count, wait->count_seen,
                        wait->bits ? wait->bits : SOLO_FUTEX_ALL,
                        wait->deaf_until ? wait->deaf_until : now + sleep_length(wait, waited));
    } else {
        register_sleeper(wait);
    }
    bool was_notified = was_asleep && eventcount->count != wait->count_seen;
    wait->count_seen = atomic_load_explicit(&eventcount->count, SOLO_ORDER_EVENTCOUNT_READ);
    if (!wait->eventcount) listen_for_writes(wait, was_notified, now);
}
