/* Routes for starting and ending, and what happens when the library is loaded and unloaded. */
#include "route/show.h"

#include "base/sanitizer.h"
#include "coll/teams.h"
#include "engine/engines.h"
#include "intercept/intercept.h"
#include "memory/heap.h"
#include "memory/mapping.h"
#include "memory/overruns.h"
#include "memory/statics.h"
#include "model/verdict.h"
#include "pe/bindings.h"
#include "pe/ending.h"
#include "pe/join.h"
#include "sync/job_barrier.h"
#include "sync/printing.h"

#include <stdlib.h>
#include <unistd.h>

static struct solo_call first_init;
static bool finalizes_at_exit;
static pthread_mutex_t starting_or_ending = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static void note_fork(void) { solo_self()->has_forked = true; }

static void stop_being_a_pe(void)
{
    solo.is_forked_child = true;
    solo.has_launcher = false;
    solo.depth = 0;
    solo.gate = 0;
    solo_observers_detach();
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

static void stop_engine(void)
{
    if (solo.engine->stop) solo.engine->stop();
}

static void release_everything(const struct solo_call *call)
{
    for (const struct solo_team *team = solo_teams; team < solo_teams_end(); team++)
        for (struct solo_context *context = team->contexts; context; context = context->next)
            solo_step_quiet(call, context);
    stop_engine();
    solo_step_meet(call, NULL);
    solo.depth = 0;
    solo.gate = 0;
    solo_teams_close(call->caller);
    solo_heap_close();
    solo_self()->state = SOLO_PE_FINALIZED;
}

static void finalize(const struct solo_call *call, bool is_outermost)
{
    struct solo_life_event event = {*call, SOLO_FINALIZES, is_outermost};
    solo_current_call = *call;
    SOLO_BEFORE(life, &event);
    if (is_outermost) {
        release_everything(call);
    } else {
        solo_step_exchange(call, solo_world()->group, NULL);
        solo_step_complete(call);
        solo_step_meet(call, solo_world()->group);
        solo.depth--;
    }
    SOLO_AFTER(life, &event);
}

/* With no launcher, there is nobody else to say it. Returns whether the job is incomplete. */
static bool print_gaps(void)
{
    if (!solo.job || solo.has_launcher) return false;
    struct solo_verdict verdict = {.request.checks = solo_config.tools & SOLO_TOOL_CHECK};
    for (enum solo_gap gap = 0; gap < SOLO_GAPS; gap++) {
        verdict.gaps[gap] = solo.job->gaps[gap];
        char *text = verdict.gaps[gap] ? solo_gap_text(gap, verdict.gaps[gap]) : NULL;
        if (text) solo_message("note: not everything was checked: %s", text);
        free(text);
    }
    return solo_verdict_outcome(&verdict) == SOLO_INCOMPLETE;
}

/* Runs after the program's own exit handlers and destructors, which may still call us. */
static void end_process(int status, void *unused)
{
    static const struct solo_routine implicit = {"shmem_finalize", .family = SOLO_FINALIZE};
    (void)unused;
    if (solo.is_forked_child || solo.exiting) return;
    if (status == 0 && solo.depth && finalizes_at_exit) {
        fflush(NULL);
        finalize(&(struct solo_call){&implicit, NULL}, true);
    } else if (status == 0 && solo.depth) {
        stop_engine();
        SOLO_SHOW(solo_before.life, (&(struct solo_life_event){first_init, SOLO_ENDS_PROCESS}));
    }
    if (solo.engine->exit) solo.engine->exit(status);
    bool is_incomplete = print_gaps();
    if (status != 0) return;
    if (solo.has_launcher) solo_self()->has_exited_cleanly = true;
    if (solo_owes_failure() || is_incomplete) {
        fflush(NULL);
        _exit(solo_owes_failure() ? SOLO_STATUS_MISTAKE : SOLO_STATUS_INCOMPLETE);
    }
}

static void lay_out(void) { solo_mapping_lay_out(solo_observers_bytes); }

static void attach(void)
{
    solo_join();
    solo_ending_prepare();
    solo_overruns_watch();
    solo_printing_watch();
    solo.crowded = solo.npes > solo_config.cpus || solo_choose_engine()->block;
    solo.listening = solo.job->listening;
    solo_mapping_propose();
    solo_job_barrier(lay_out);
    solo_mapping_map();
    pthread_atfork(NULL, note_fork, stop_being_a_pe);
    solo_observers_open();
    solo_intercept_for_tools();
    print_information();
}

static void start(const struct solo_call *call)
{
    solo_current_call = first_init = *call;
    solo_intercept_init();
    if (solo.was_initialized) solo_step_meet(call, NULL);
    else attach();
    solo_heap_open();
    solo_teams_open();
    solo.was_initialized = true;
    solo.depth = 1;
    solo.gate = solo.is_watched ? 0 : (unsigned)solo.npes;
    solo_self()->state = SOLO_PE_RUNNING;
}

/* The tools come on during the first init, so they see an init only afterwards. */
void solo_route_init(struct solo_call call, bool implies_finalize, const int *thread_level)
{
    if (solo.is_forked_child) solo_fail_uninitialized(&call);
    pthread_mutex_lock(&starting_or_ending);
    struct solo_life_event event = {call, SOLO_STARTS, !solo.depth, thread_level != NULL,
                                    thread_level ? *thread_level : 0};
    finalizes_at_exit |= implies_finalize;
    solo.has_asked_thread_level |= thread_level != NULL;
    if (thread_level && *thread_level > solo.thread_level) solo.thread_level = *thread_level;
    if (solo.engine->enter) solo.engine->enter(&call);
    if (event.is_outermost) start(&call);
    else solo.depth += !implies_finalize;
    SOLO_SHOW(solo_after.life, &event);
    solo_engine_start(&event);
    pthread_mutex_unlock(&starting_or_ending);
}

void solo_route_finalize(struct solo_call call)
{
    /* Exit handlers and destructors call this where there is nothing left to do. */
    if (solo.exiting || solo.is_forked_child) return;
    pthread_mutex_lock(&starting_or_ending);
    if (!solo.was_initialized) solo_fail_uninitialized(&call);
    if (solo.depth) finalize(&call, solo.depth == 1);
    else SOLO_SHOW(solo_before.life, (&(struct solo_life_event){call, SOLO_FINALIZES}));
    pthread_mutex_unlock(&starting_or_ending);
}

/* Recording is on from the start, so a first call that turns it on would change nothing. In a
 * prediction it marks the end of the set-up. */
void solo_route_mark(int level)
{
    static atomic_flag was_called = ATOMIC_FLAG_INIT;
    bool is_first = !atomic_flag_test_and_set(&was_called);
    solo.profiling_is_off = level <= 0;
    if (!solo.depth) return;
    struct solo_marking marking = {level > 0, is_first && level == 1 && solo.engine->mark};
    SOLO_SHOW(solo_before.marking, &marking);
    if (solo.engine->mark) solo.engine->mark(&marking);
}

void solo_route_global_exit(struct solo_call call, int status)
{
    if (solo.is_forked_child) exit(status);
    if (!solo.job) solo_require_initialized(&call);
    SOLO_SHOW(solo_before.life, (&(struct solo_life_event){call, SOLO_ENDS_JOB}));
    if (solo.engine->end_job) solo.engine->end_job(&call, status);
    solo_global_exit(status);
}

__attribute__((constructor)) static void load(void)
{
    solo.engine = &solo_direct_engine;
    on_exit(end_process, NULL);
    bool has_launcher = solo_join_early();
    solo_bindings_open();
    /* Output goes to a pipe, yet lines must appear at once. Reading a line-buffered stdin also
     * flushes a prompt. */
    if (has_launcher) {
        setvbuf(stdout, NULL, _IOLBF, 0);
        setvbuf(stdin, NULL, _IOLBF, 0);
    }
    /* A search forks here, so all that follows is done for each run. */
    solo_intercept_load();
    /* Now, before the program has threads that could be writing to them. */
    if (has_launcher) solo_mapping_share_globals();
}

/* A leak checker is about to read all memory, and each hole that it reads would be filled in. */
__attribute__((destructor)) static void unload(void)
{
    if (!solo.heaps || solo.depth || solo.is_forked_child || !solo_sanitizer_present()) return;
    solo_sanitizer_hide(solo.heaps, (size_t)solo.npes * solo.heap_stride);
    solo_sanitizer_hide(solo.groups, solo.groups_bytes);
    if (solo_is_single_threaded()) solo_statics_withdraw();
}
