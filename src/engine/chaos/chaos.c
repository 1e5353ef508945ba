/* The engine that holds operations back for a seeded while. One lands when it falls due, or when
 * the rules say that it must. A progress thread delivers what falls due. */
#include "engine/chaos/choices.h"

#include "base/process.h"
#include "engine/engines.h"
#include "engine/stores.h"
#include "pe/report.h"

#include <string.h>

#define LINGER (3 * SOLO_MS)

static struct solo_pending pending;
static solo_spinlock lock;
/* So that most calls return without the lock. It is written under that. */
static _Atomic bool may_precede_stores;

static SOLO_THREAD_LOCAL volatile bool is_in_call;

static pthread_t progress_thread;
static _Atomic bool running;
static _Atomic uint32_t alarm_changes;
static uint64_t alarm_time;

static void land(int position)
{
    solo_deferred_land(&pending, position);
    solo_self()->held_operations = (unsigned)pending.count;
}

/* The one that must land next, so that the one at this position can. */
static int next_towards(int position)
{
    int first = solo_pending_before_landing(&pending, position);
    return first == SOLO_NONE ? position : first;
}

/* Returns when the next one falls due. */
static uint64_t land_what_is_due(uint64_t now)
{
    for (;;) {
        uint64_t earliest = now + SOLO_SECOND;
        int next = SOLO_NONE;
        for (int i = 0; i < pending.count; i++) {
            uint64_t due = solo_deferred_at(&pending, i)->due;
            if (due >= earliest) continue;
            earliest = due;
            next = i;
        }
        if (earliest > now) return earliest;
        land(next_towards(next));
    }
}

static void *make_progress(void *unused)
{
    is_in_call = true; /* it may run the program's own free */
    while (running) {
        solo_spin_lock(&lock);
        uint64_t until = alarm_time = land_what_is_due(solo_now());
        uint32_t seen = alarm_changes;
        solo_spin_unlock(&lock);
        if (running) solo_futex_wait(&alarm_changes, seen, SOLO_FUTEX_ALL, until);
    }
    return unused;
}

static void wake_progress_thread(void)
{
    alarm_changes++;
    solo_futex_wake(&alarm_changes, SOLO_FUTEX_ALL);
}

static void start_progress_thread(void)
{
    running = true;
    int error = solo_start_helper(&progress_thread, make_progress);
    if (error)
        solo_fail_setup("cannot start the progress thread that --chaos needs: %s", strerror(error));
    solo_self()->helper_threads++;
    solo_pending_expose(&pending, solo.me);
}

static void hold(const struct solo_access *access, uint64_t delay)
{
    if (!running) start_progress_thread();
    while (!solo_deferred_has_room(&pending, access)) land(0);
    uint64_t due = solo_deferred_issue(&pending, access)->due = solo_now() + delay;
    solo_self()->held_operations = (unsigned)pending.count;
    if (due < alarm_time) {
        alarm_time = due;
        wake_progress_thread();
    }
}

static void issue(struct solo_access *access)
{
    uint64_t delay = solo_is_deferred(access->call.routine) ? solo_chaos_delay(&access->call) : 0;
    solo_spin_lock(&lock);
    if (delay) {
        hold(access, delay);
    } else {
        for (int first;
             (first = solo_pending_before_issue(&pending, solo_access_lane(access))) != SOLO_NONE;)
            land(first);
        solo_direct_access(access);
    }
    solo_spin_unlock(&lock);
}

static void before_store(const void *address, size_t bytes)
{
    /* A signal's handler may store while its thread holds the lock. */
    (void)bytes;
    if (is_in_call) return;
    is_in_call = true;
    solo_spin_lock(&lock);
    solo_make_way_for_store(&pending, address);
    solo_spin_unlock(&lock);
    is_in_call = false;
}

/* On the way back to the program. Only this thread's stores would be seen. */
static void make_way_for_stores(void)
{
    bool sees_stores =
        solo_sees_every_store &&
        solo_thread_count(solo_proc_number(solo_own_pid())) == 1 + solo_self()->helper_threads;
    solo_spin_lock(&lock);
    for (int first; (first = solo_pending_before_stores(&pending)) != SOLO_NONE &&
                    (!sees_stores || solo_deferred_at(&pending, first)->is_overtaken);)
        land(first);
    may_precede_stores = solo_pending_before_stores(&pending) != SOLO_NONE;
    solo_spin_unlock(&lock);
    solo_watch_accesses(may_precede_stores ? before_store : NULL, NULL);
}

/* A quiet that delivered a late operation at once would leave no time to notice it. */
static void linger(struct solo_deferred *deferred)
{
    deferred->is_marked = true;
    if (deferred->due < solo_now() + LINGER) return;
    solo_spin_unlock(&lock);
    solo_nap(LINGER);
    solo_spin_lock(&lock);
}

static void complete(unsigned context, int target)
{
    for (int next; (next = solo_pending_before_quiet(&pending, context, target)) != SOLO_NONE;) {
        if (solo_deferred_at(&pending, next)->is_marked) land(next);
        else linger(solo_deferred_at(&pending, next));
    }
}

static void order(const struct solo_order *request)
{
    solo_spin_lock(&lock);
    if (request->is_fence)
        solo_pending_fence(&pending, solo_order_context(request),
                           solo_fence_orders_stores(request->context->options));
    else complete(solo_order_context(request), request->target);
    if (pending.has_fences) may_precede_stores = true;
    solo_spin_unlock(&lock);
    solo_direct_order(request);
}

static void enter(const struct solo_call *call)
{
    (void)call;
    is_in_call = true;
}

static void leave(const struct solo_call *call)
{
    solo_chaos_leave(call);
    if (may_precede_stores) make_way_for_stores();
    is_in_call = false;
}

static void expose(int pe)
{
    is_in_call = true;
    solo_spin_lock(&lock);
    solo_pending_expose(&pending, pe);
    solo_spin_unlock(&lock);
    make_way_for_stores();
    is_in_call = false;
}

static void stop(void)
{
    solo_watch_accesses(NULL, NULL);
    order(&(struct solo_order){.target = SOLO_ALL_TARGETS});
    if (!running) return;
    solo_self()->helper_threads--;
    running = false;
    wake_progress_thread();
    pthread_join(progress_thread, NULL);
}

const struct solo_engine solo_chaos_engine = {
    .access = issue,
    .order = order,
    .watch = solo_direct_watch,
    .locking = solo_direct_locking,
    .exchange = solo_direct_exchange,
    .collective = solo_chaos_collective,
    .meet = solo_direct_meet,
    .poll = solo_direct_poll,
    .enter = enter,
    .leave = leave,
    .expose = expose,
    .hand_out = solo_chaos_fill_with_junk,
    .stop = stop,
};
