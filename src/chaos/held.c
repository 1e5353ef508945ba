/* Holds operations back, and delivers them in any order that no fence forbids.
 *
 * The queue is in order of issue. An operation leaves it when it falls due, when a quiet covers it,
 * or ahead of one that a fence has put after it. A progress thread delivers what falls due. */
#include "chaos/chaos.h"

#include "base/process.h"
#include "pe/report.h"
#include "sync/remote.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = 128 };
#define LARGEST_COPY (4 * SOLO_MIB)
#define LINGER (3 * SOLO_MS)

static struct held {
    struct solo_access access;
    uint64_t fences, due;
    char *copy; /* of a blocking put's source, which its caller may reuse at once */
    bool has_lingered;
} queue[CAPACITY];
static size_t length;
static solo_spinlock lock;

static pthread_t progress_thread;
static _Atomic bool running;
static _Atomic uint32_t alarm_changes;
static uint64_t alarm_time;

/* A fence orders what writes to the target, but not the values that are fetched from it. */
static bool is_fenced_before(const struct held *held, const struct solo_access *later,
                             uint64_t fences)
{
    return held->access.context == later->context && held->access.target == later->target &&
           held->fences < fences && held->access.call.routine->family != SOLO_GET &&
           later->call.routine->family != SOLO_GET;
}

static void land(size_t index)
{
    solo_perform(&queue[index].access);
    free(queue[index].copy);
    memmove(&queue[index], &queue[index + 1], (--length - index) * sizeof *queue);
    solo_self()->held_operations = (unsigned)length;
}

/* Returns how many it has delivered. */
static size_t land_fenced_before(const struct solo_access *access, uint64_t fences)
{
    size_t before = length;
    for (size_t i = 0; i < length;) {
        if (is_fenced_before(&queue[i], access, fences)) land(i);
        else i++;
    }
    return before - length;
}

static void deliver(size_t index)
{
    struct held held = queue[index];
    land(index - land_fenced_before(&held.access, held.fences));
}

static void *make_progress(void *unused)
{
    while (running) {
        solo_spin_lock(&lock);
        uint64_t now = solo_now();
        size_t earliest;
        for (;; deliver(earliest)) {
            earliest = 0;
            for (size_t i = 1; i < length; i++)
                if (queue[i].due < queue[earliest].due) earliest = i;
            if (!length || queue[earliest].due > now) break;
        }
        uint64_t until = alarm_time = length ? queue[earliest].due : now + SOLO_SECOND;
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
}

static void hold(const struct solo_access *access, bool copies, uint64_t delay)
{
    if (!running) start_progress_thread();
    if (length == CAPACITY) deliver(0);
    struct held *held = &queue[length++];
    *held = (struct held){*access, access->context->fences, solo_now() + delay, NULL};
    solo_self()->held_operations = (unsigned)length;
    if (copies) {
        size_t bytes = access->local_span.piece_bytes * access->local_span.pieces;
        held->copy = solo_resize(NULL, bytes);
        held->access.local_span = solo_contiguous(held->copy, bytes);
        solo_copy_span(held->access.local_span, access->local_span);
    }
    if (held->due < alarm_time) {
        alarm_time = held->due;
        wake_progress_thread();
    }
}

uint64_t solo_chaos_perform(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool nonblocking = routine->traits & SOLO_NONBLOCKING,
         copies = routine->family == SOLO_PUT && !nonblocking;
    bool may_wait =
        nonblocking || (routine->family != SOLO_GET && !(routine->traits & SOLO_FETCHING));
    if (copies && access->local_span.piece_bytes * access->local_span.pieces > LARGEST_COPY)
        may_wait = false;
    uint64_t delay = may_wait ? solo_chaos_delay(&access->call) : 0, fetched = 0;
    solo_spin_lock(&lock);
    if (delay) {
        hold(access, copies, delay);
    } else {
        land_fenced_before(access, access->context->fences);
        fetched = solo_perform(access);
    }
    solo_spin_unlock(&lock);
    return fetched;
}

void solo_chaos_fence(struct solo_context *context)
{
    solo_spin_lock(&lock);
    context->fences++;
    solo_spin_unlock(&lock);
}

/* A quiet that delivered a late operation at once would leave no time to notice it. */
static void linger(struct held *held)
{
    held->has_lingered = true;
    if (held->due < solo_now() + LINGER) return;
    solo_spin_unlock(&lock);
    solo_nap(LINGER);
    solo_spin_lock(&lock);
}

void solo_chaos_quiet(const struct solo_context *context, int target)
{
    solo_spin_lock(&lock);
    /* Newest first, which is the order that a program least expects. */
    for (size_t i = length; i--;) {
        if ((context && queue[i].access.context != context) ||
            (target >= 0 && queue[i].access.target != target))
            continue;
        if (queue[i].has_lingered) deliver(i);
        else linger(&queue[i]);
        i = length;
    }
    solo_spin_unlock(&lock);
}

void solo_chaos_stop(void)
{
    solo_chaos_quiet(NULL, -1);
    if (!running) return;
    solo_self()->helper_threads--;
    running = false;
    wake_progress_thread();
    pthread_join(progress_thread, NULL);
}
