/* Times polling loops.
 *
 * A call that looks again at something that its thread has just looked at is counted as polling
 * at once, with the idle time before it, so that a PE that is killed in the loop has the right
 * totals. If the loop ends and the value has never changed, the count is taken back. */
#include "observe/trace/loops.h"

#include "observe/trace/records.h"
#include "pe/seam.h"

#include <time.h>

static SOLO_THREAD_LOCAL struct streak {
    struct look {
        uint16_t site;
        uint64_t first_start;
        uint64_t unproven, unproven_gaps; /* the time that may have to be taken back */
    } looks[SOLO_LOOKS_IN_A_LOOP];
    unsigned count;
    uint64_t last_end, proven_until, idle;
    uint64_t checkpoint, cpu_at_checkpoint;
} streak;

/* The time since the last call, unless the thread has worked in it. It may have slept, or been
 * without a CPU. Reading the CPU clock is a system call, so a tight loop does it seldom. */
static uint64_t idle_gap(const struct solo_event *call)
{
    const uint64_t period = 20 * SOLO_US, most_work = 50 * SOLO_US;
    uint64_t gap = call->start - solo_min(streak.last_end, call->start),
             end = call->start + call->duration, before = streak.checkpoint;
    bool is_virtual = solo.engine->now != NULL;
    /* Recording is itself work, which takes about as long as a few calls. */
    bool is_short = call->start - solo_min(solo_max(streak.last_end, before), call->start) <
                    500 + 4 * solo_min(call->duration, SOLO_US);
    if (is_short && end - before < period && !is_virtual) return gap;
    uint64_t cpu = solo_cpu_time(CLOCK_THREAD_CPUTIME_ID), used = cpu - streak.cpu_at_checkpoint;
    streak.cpu_at_checkpoint = cpu;
    streak.checkpoint = is_virtual ? end : solo_now();
    uint64_t elsewhere = is_virtual ? 0
                                    : streak.checkpoint - call->start + streak.last_end -
                                          solo_min(before, streak.last_end),
             work = used - solo_min(used, elsewhere);
    return is_short || (before && work < solo_min(gap / 4, most_work)) ? gap : 0;
}

static void take_back(struct solo_trace *trace, const struct look *look)
{
    if (!look->unproven) return;
    trace->sites[look->site].polled -= look->unproven;
    trace->sites[look->site].ns -= look->unproven_gaps;
    streak.idle -= look->unproven;
}

static void end_streak(struct solo_trace *trace, struct solo_event *loop)
{
    for (size_t i = 0; i < streak.count; i++) take_back(trace, &streak.looks[i]);
    /* A loop that mostly works between its looks is not drawn as a wait. */
    if (streak.proven_until && 2 * streak.idle >= streak.proven_until - loop->start) {
        loop->duration = streak.proven_until - loop->start;
        solo_records_append(trace, *loop);
    }
    loop->start = streak.proven_until = streak.idle = streak.checkpoint = streak.count = 0;
}

static void look_again(struct solo_trace *trace, struct solo_event *loop, struct look *look,
                       const struct solo_event *call, const struct solo_poll *poll)
{
    uint64_t gap = idle_gap(call), end = call->start + call->duration;
    trace->sites[call->site].polled += gap + call->duration;
    trace->sites[call->site].ns += gap;
    look->unproven += gap + call->duration;
    look->unproven_gaps += gap;
    streak.idle += gap + call->duration;
    if (!loop->start)
        *loop = (struct solo_event){look->first_start, .site = call->site, call->thread, -1,
                                    SOLO_POLLING_LOOP};
    loop->duration = 2 * streak.idle >= end - loop->start ? end - loop->start : 0;
    if (poll->kind == SOLO_SAME_VALUE && !poll->is_failed_test) return;
    streak.proven_until = end;
    for (size_t i = 0; i < streak.count; i++)
        streak.looks[i].unproven = streak.looks[i].unproven_gaps = 0;
}

void solo_loops_note(struct solo_trace *trace, struct solo_event *loop,
                     const struct solo_event *call, const struct solo_poll *poll)
{
    if (poll->ends_loop && !streak.count) return;
    if (poll->kind == SOLO_FIRST_LOOK && poll->look < streak.count) end_streak(trace, loop);
    /* A loop may have begun while profiling was off. */
    bool is_known = poll->look < streak.count;
    if (poll->kind != SOLO_ACTED && is_known)
        look_again(trace, loop, &streak.looks[poll->look], call, poll);
    else if (poll->kind != SOLO_ACTED && poll->look == streak.count)
        streak.looks[streak.count++] = (struct look){call->site, call->start};
    streak.last_end = call->start + call->duration;
    if (poll->ends_loop) end_streak(trace, loop);
}

void solo_loops_pass_over(const struct solo_event *call)
{
    streak.last_end = call->start + call->duration;
}
