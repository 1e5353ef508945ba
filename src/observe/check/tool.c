/* The checker as an observer: which rules each event meets. */
#include "observe/check/check.h"

#include "base/sanitizer.h"
#include "observe/check/unwritten.h"
#include "observe/check/work_arrays.h"
#include "pe/seam.h"

static bool is_on(void) { return solo_is_checking() || solo_sanitizer_needs_help(); }

#define LOCKS_BYTES solo_round_up(sizeof *solo_held_locks, SOLO_LINE)

static size_t shared_bytes(size_t budget)
{
    return solo_is_checking()
               ? LOCKS_BYTES + solo_work_arrays_bytes() + solo_unwritten_bytes(budget)
               : 0;
}

static void open(char *shared, size_t bytes)
{
    if (!shared) return;
    size_t used = LOCKS_BYTES + solo_work_arrays_bytes();
    solo_held_locks = (void *)shared;
    solo_work_arrays_open(shared + LOCKS_BYTES);
    solo_unwritten_open(shared + used, bytes - used);
}

static void after_watch(struct solo_watch *watch) { (void)watch, solo_note_listening(); }

static void after_locking(const struct solo_locking *locking)
{
    solo_note_listening();
    if (solo_is_checking() && locking->call.routine->op != SOLO_CLEAR_LOCK && !locking->was_busy)
        solo_check_lock_taken(locking);
}

static void before_order(const struct solo_order *order)
{
    if (order->is_implied) return;
    solo_check_thread(&order->call);
    solo_check_context(&order->call, order->context);
}

static void after_collective(struct solo_collective *collective)
{
    if (!solo_is_checking()) return;
    if (collective->group->is_active_set) solo_work_arrays_leave(collective);
    solo_check_exit(collective->group);
}

static void after_allocation(const struct solo_allocation *allocation)
{
    (void)allocation, solo_check_exit(solo_world()->group);
}

static void after_team_change(const struct solo_team_change *change)
{
    if (change->team) solo_check_exit(change->team->group);
}

static void note_leaks(void)
{
    struct solo_block first;
    if (solo.me != 0 || !solo_heap_first_block(&first)) return;
    struct solo_heap_usage usage = solo_heap_usage();
    struct solo_finding finding = {.kind = SOLO_LEAK, .severity = SOLO_NOTE};
    if (usage.blocks == 1)
        solo_finding_add(&finding, solo_site_of(first.allocated_by),
                         "1 block (%s per PE) was never freed", solo_size_text(usage.bytes).text);
    else
        solo_finding_add(&finding, solo_site_of(first.allocated_by),
                         "%zu blocks (%s per PE) were never freed, the first from this line",
                         usage.blocks, solo_size_text(usage.bytes).text);
    solo_report(&finding);
}

static void after_meeting(const struct solo_meeting *meeting)
{
    if (!meeting->group && meeting->call.routine->family == SOLO_FINALIZE && solo_is_checking())
        note_leaks();
}

static void check_finalize(const struct solo_life_event *event)
{
    const struct solo_call *call = &event->call;
    if (!solo.depth) solo_fail_uninitialized(call);
    if (solo_inits_by_this_thread) solo_inits_by_this_thread--;
    else if (call->caller)
        solo_warn(call, SOLO_NOT_INITIALIZED,
                  "the thread that initialised the library must be the one to finalize it",
                  "from a thread that did not call shmem_init");
    if (event->is_outermost) {
        solo_check_private_contexts_are_gone(call);
    } else {
        solo_check_entry(call, solo_world()->group, NULL, 0);
        solo_check_exit(solo_world()->group);
    }
}

static void before_life(const struct solo_life_event *event)
{
    if (event->stage == SOLO_FINALIZES) check_finalize(event);
    if (event->stage == SOLO_ENDS_PROCESS)
        solo_warn(&event->call, SOLO_MISSING_FINALIZE,
                  "other libraries may lose its last puts, or fail the job",
                  "but exited without shmem_finalize");
}

static void after_life(const struct solo_life_event *event)
{
    int level = event->thread_level;
    if (event->stage == SOLO_FINALIZES && event->is_outermost) solo_has_listened = true;
    if (event->stage != SOLO_STARTS) return;
    solo_inits_by_this_thread++;
    if (event->asks_thread_level && level != SHMEM_THREAD_SINGLE &&
        level != SHMEM_THREAD_FUNNELED && level != SHMEM_THREAD_SERIALIZED &&
        level != SHMEM_THREAD_MULTIPLE)
        solo_warn(&event->call, SOLO_INVALID_ARGUMENT,
                  "the level is one of the four SHMEM_THREAD_ constants, not a number of threads",
                  "with requested = %d", level);
}

/* For the rules that a sanitizer alone does not turn on. */
#define IF_CHECKING(rule, description)                 \
    static void rule##_if_checking(description *event) \
    {                                                  \
        if (solo_is_checking()) rule(event);           \
    }
IF_CHECKING(solo_check_collective, struct solo_collective)
IF_CHECKING(solo_check_allocation, const struct solo_allocation)
IF_CHECKING(solo_note_fresh_block, const struct solo_allocation)
IF_CHECKING(solo_check_team_change, const struct solo_team_change)
IF_CHECKING(solo_check_context_use, const struct solo_context_use)
IF_CHECKING(before_life, const struct solo_life_event)
IF_CHECKING(after_life, const struct solo_life_event)

const struct solo_observer solo_check_observer = {
    is_on,
    shared_bytes,
    open,
    .before = {.access = solo_check_access,
               .watch = solo_check_watch,
               .order = before_order,
               .locking = solo_check_lock,
               .collective = solo_check_collective_if_checking,
               .buffers = solo_check_collective_buffers,
               .allocation = solo_check_allocation_if_checking,
               .team_change = solo_check_team_change_if_checking,
               .context_use = solo_check_context_use_if_checking,
               .life = before_life_if_checking},
    .after = {.meeting = after_meeting,
              .watch = after_watch,
              .locking = after_locking,
              .collective = after_collective,
              .allocation = after_allocation,
              .block = solo_note_fresh_block_if_checking,
              .team_change = after_team_change,
              .life = after_life_if_checking},
    .note_bytes = solo_check_note_bytes,
    .write_note = solo_check_write_note,
    .read_notes = solo_check_read_notes,
    .passes_element = solo_check_passes_element};
