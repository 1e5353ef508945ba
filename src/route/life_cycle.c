/* Routes for starting and ending, and what happens when the library is loaded and unloaded. */
#include "route/steps.h"

#include "base/sanitizer.h"
#include "coll/teams.h"
#include "memory/heap.h"
#include "memory/mapping.h"
#include "memory/statics.h"
#include "pe/ending.h"
#include "pe/join.h"
#include "sync/job_barrier.h"
#include "sync/printing.h"

#include <stdlib.h>
#include <unistd.h>

static struct solo_call first_init;
static bool finalizes_at_exit;

static void note_fork(void) { solo_self()->has_forked = true; }

static void stop_being_a_pe(void)
{
    solo.is_forked_child = true;
    solo.has_launcher = false;
    solo.depth = 0;
    solo.gate = solo.tools = 0;
    for (struct solo_team *team = solo_teams; team < solo_teams_end(); team++)
        if (team->entry.handle) solo_team_remove(team, NULL);
}

static void print_information(void)
{
    if (solo.me == 0 &&
        (solo_setting_value(SOLO_SETTING_VERSION) || solo_setting_value(SOLO_SETTING_INFO)))
        solo_message(SOLO_RELEASE " (OpenSHMEM 1.6)");
    if (solo.me == 0 && solo_setting_value(SOLO_SETTING_INFO)) solo_settings_describe(stderr);
    if (solo_setting_value(SOLO_SETTING_DEBUG))
        solo_message("PE %d of %d: pid %d, heap of %s at %p, %s of globals at %p, NUMA node %d, %d "
                     "usable CPUs",
                     solo.me, solo.npes, getpid(), solo_size_text(solo.heap_bytes).text,
                     (void *)solo.heap, solo_size_text(solo.statics_bytes).text,
                     (void *)solo.statics, solo_self()->numa_node, solo_config.cpus);
}

static void barrier_of_job(void)
{
    uint64_t key = solo_race_round_key(0, solo.job->generation);
    if (solo_is_finding_races()) solo_race_release(key);
    solo_job_barrier(NULL);
    if (solo_is_finding_races()) solo_race_acquire(key);
}

static void finalize(const struct solo_call *call)
{
    for (const struct solo_team *team = solo_teams; team < solo_teams_end(); team++)
        for (const struct solo_context *context = team->contexts; context; context = context->next)
            solo_step_quiet(context, -1);
    if (solo_is_chaotic()) solo_chaos_stop();
    solo_current_call = *call;
    barrier_of_job();
    if (solo_is_checking()) solo_check_leaks();
    if (solo_is_checking()) solo_check_synchronised(solo_world()->members);
    solo.depth = 0;
    solo.gate = 0;
    solo_teams_close(call->caller);
    solo_heap_close();
    solo_self()->state = SOLO_PE_FINALIZED;
}

/* Runs after the program's own exit handlers and destructors, which may still call us. */
static void end_process(int status, void *unused)
{
    static const struct solo_routine implicit = {"shmem_finalize", .family = SOLO_LIFE_CYCLE};
    (void)unused;
    if (solo.is_forked_child || solo.exiting || status != 0) return;
    if (solo.depth && finalizes_at_exit) {
        fflush(NULL);
        finalize(&(struct solo_call){&implicit, NULL});
    } else if (solo.depth) {
        if (solo_is_chaotic()) solo_chaos_stop();
        if (solo_is_checking())
            solo_warn(&first_init, SOLO_MISSING_FINALIZE,
                      "other libraries may lose its last puts, or fail the job",
                      "but exited without shmem_finalize");
    }
    if (solo.has_launcher) solo_self()->has_exited_cleanly = true;
    if (solo_owes_failure()) {
        fflush(NULL);
        _exit(SOLO_STATUS_MISTAKE);
    }
}

static size_t tool_bytes(size_t budget)
{
    return (void)budget, solo_config.tools & SOLO_TOOL_RACES ? solo_race_bytes(solo.npes) : 0;
}
static void lay_out(void) { solo_mapping_lay_out(tool_bytes); }

static void attach(void)
{
    solo_join();
    solo_ending_prepare();
    solo_printing_watch();
    solo.crowded = solo.npes > solo_config.cpus;
    solo.listening = solo.job->listening;
    solo_mapping_propose();
    solo_job_barrier(lay_out);
    solo_mapping_map();
    solo.tools = solo_config.tools | (solo_sanitizer_needs_help() ? SOLO_TOOL_BOUNDS : 0);
    pthread_atfork(NULL, note_fork, stop_being_a_pe);
    if (solo_is_finding_races()) solo_race_open();
    print_information();
}

void solo_route_init(struct solo_call call, bool implies_finalize)
{
    if (solo.is_forked_child) solo_fail_uninitialized(&call);
    finalizes_at_exit |= implies_finalize;
    if (solo.depth) {
        solo.depth += !implies_finalize;
        return;
    }
    solo_current_call = first_init = call;
    if (solo.was_initialized) barrier_of_job();
    else attach();
    solo_heap_open();
    solo_teams_open();
    solo.was_initialized = true;
    solo.depth = 1;
    solo.gate = solo.tools ? 0 : (unsigned)solo.npes;
    solo_self()->state = SOLO_PE_RUNNING;
}

void solo_route_finalize(struct solo_call call)
{
    /* Exit handlers and destructors call this where there is nothing left to do. */
    if (solo.exiting || solo.is_forked_child ||
        (!solo.depth && solo.was_initialized && !solo_is_checking()))
        return;
    uint64_t started = solo_trace_begin();
    solo_require_initialized(&call);
    if (solo.depth == 1) {
        finalize(&call);
    } else {
        solo_step_enter(&call, solo_world()->group, NULL, 0);
        solo_step_complete();
        solo_step_meet(solo_world()->group);
        solo_step_exit(&call, solo_world()->group);
        solo.depth--;
    }
    solo_trace_end(&call, started, SOLO_NO_TRAFFIC);
}

void solo_route_global_exit(struct solo_call call, int status)
{
    if (solo.is_forked_child) exit(status);
    if (!solo.job) solo_require_initialized(&call);
    if (solo_is_finding_races()) solo_race_flush();
    solo_global_exit(status);
}

void solo_route_pause_tracing(bool paused) { solo_trace_paused = paused; }

__attribute__((constructor)) static void load(void)
{
    on_exit(end_process, NULL);
    if (!solo_join_early()) return;
    /* Output goes to a pipe, yet lines must appear at once. Reading a line-buffered stdin also
     * flushes a prompt. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    setvbuf(stdin, NULL, _IOLBF, 0);
    /* Now, before the program has threads that could be writing to them. */
    solo_mapping_share_globals();
}

/* A leak checker is about to read all memory, and each hole that it reads would be filled in. */
__attribute__((destructor)) static void unload(void)
{
    if (!solo.heaps || solo.depth || solo.is_forked_child || !solo_sanitizer_present()) return;
    solo_sanitizer_hide(solo.heaps, (size_t)solo.npes * solo.heap_stride);
    solo_sanitizer_hide(solo.groups, solo.groups_bytes);
    if (solo_is_single_threaded()) solo_statics_withdraw();
}
