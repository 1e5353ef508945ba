/* The race detector as an observer: its memory, and which part meets each event. */
#include "observe/race/race.h"

#include "base/redirect.h"
#include "memory/heap.h"
#include "observe/race/alternatives.h"
#include "observe/race/objects.h"
#include "pe/map.h"
#include "pe/port.h"
#include "pe/report.h"
#include "pe/sites.h"

#include <dlfcn.h>

static bool is_on(void) { return solo_config.tools & SOLO_TOOL_RACES; }

static size_t shared_bytes(size_t budget)
{
    size_t least = SOLO_MIB + (size_t)solo.npes * 512 * SOLO_KIB;
    return solo_max(least, solo_config.race_bytes
                               ? solo_config.race_bytes
                               : solo_min(solo_physical_memory() / 3, budget / 4 * 3));
}

static void open(char *shared, size_t bytes)
{
    /* A long run touches all of a ring, so by default they stay small. */
    size_t ring = solo_round_down(solo_config.race_bytes
                                      ? bytes / 16
                                      : solo_min(bytes / 16, (size_t)solo.npes * 48 * SOLO_MIB),
                                  SOLO_LINE);
    char *rings = shared + sizeof *solo_race_actor_table, *arena = rings + 5 * ring;
    bool has_hooks = shmemx_race_port.flush != NULL;
    solo_self()->sees_loads_and_stores = has_hooks;
    /* The hooks of a plugin do not stand in front of libc. */
    bool sees_threads = has_hooks && solo_module_index(dlsym(RTLD_DEFAULT, "pthread_create")) ==
                                         solo_module_index((void *)shmemx_race_port.flush);
    solo_clocks_open((void *)shared, rings, ring, sees_threads, solo_object_knows);
    solo_witnesses_open(rings + ring, ring);
    solo_batches = solo_ring_in(rings + 2 * ring, ring, sizeof(struct solo_batch));
    solo_updates = solo_ring_in(rings + 3 * ring, ring, sizeof(struct solo_update));
    solo_alternatives_open(rings + 4 * ring, ring);
    solo_arena_open(arena, bytes - (size_t)(arena - shared));
    solo_race_port_open();
}

/* The launcher looks up which of these places were compiled with hooks. */
static void note_call_site(const void *caller)
{
    static const void *_Atomic noted[1024];
    const void *_Atomic *slot = &noted[(uintptr_t)caller % SOLO_COUNT(noted)];
    if (atomic_load_explicit(slot, memory_order_relaxed) == caller) return;
    atomic_store_explicit(slot, caller, memory_order_relaxed);
    enum { MOST_PROBES = 256 };
    solo_site site = solo_innermost(solo_site_of(caller));
    for (size_t i = 0; site && i < MOST_PROBES; i++) {
        solo_site found = 0;
        if (atomic_compare_exchange_strong(
                &solo_job_call_sites(solo.job)[solo_probe_slot(solo_mix(site), i, SOLO_CALL_SITES)],
                &found, site) ||
            found == site)
            return;
    }
    if (site) solo_note_gap(SOLO_GAP_CALL_SITES);
}

static void before_call(const struct solo_call *call)
{
    solo_race_flush();
    note_call_site(call->caller);
    solo_race_check_thread_level(call);
}

static void before_access(struct solo_access *access)
{
    solo_race_check_context(&access->call, access->context);
    solo_race_issue(access);
}

static void before_order(const struct solo_order *order)
{
    if (!order->is_implied) solo_race_check_context(&order->call, order->context);
}

static void before_meeting(const struct solo_meeting *meeting)
{
    SOLO_WITH_ACTOR(actor) solo_settle_doubt(NULL, NULL);
    solo_race_enter_meeting(meeting);
}

static uint64_t key_of(const struct solo_locking *locking)
{
    return solo_object_key(SOLO_LOCK_OBJECT, solo_place(locking->lock));
}

/* Libraries keep a lock's state in any PE's copy. A later call is ordered after this PE's first. */
static void use_lock(struct solo_race_actor *actor, const struct solo_locking *locking)
{
    static struct solo_map used; /* by address: 1 + the version of the heap at the time */
    uint64_t *version = solo_map_obtain(&used, (uintptr_t)locking->lock, sizeof *version);
    if (*version == solo_heap_version + 1) return;
    *version = solo_heap_version + 1;
    for (int pe = 0; pe < solo.npes; pe++)
        solo_race_needs_set_up(actor, &locking->call,
                               solo_contiguous(locking->lock, locking->call.routine->size), pe);
}

static void before_locking(const struct solo_locking *locking)
{
    if (solo_self()->sees_loads_and_stores)
        SOLO_WITH_ACTOR(actor) use_lock(actor, locking);
    if (locking->call.routine->op == SOLO_CLEAR_LOCK)
        SOLO_WITH_ACTOR(actor) solo_object_release(actor, key_of(locking), 0);
}

static void after_locking(const struct solo_locking *locking)
{
    if (locking->call.routine->op != SOLO_CLEAR_LOCK && !locking->was_busy)
        SOLO_WITH_ACTOR(actor) solo_object_acquire(actor, key_of(locking));
}

static void before_life(const struct solo_life_event *event) { (void)event, solo_race_flush(); }

const struct solo_observer solo_race_observer = {is_on,
                                                 shared_bytes,
                                                 open,
                                                 .before = {.call = before_call,
                                                            .access = before_access,
                                                            .order = before_order,
                                                            .locking = before_locking,
                                                            .allocation = solo_race_note_allocation,
                                                            .buffers = solo_race_collective_buffers,
                                                            .meeting = before_meeting,
                                                            .life = before_life},
                                                 .after = {.access = solo_race_performed,
                                                           .watch = solo_race_watched,
                                                           .order = solo_race_ordered,
                                                           .locking = after_locking,
                                                           .meeting = solo_race_leave_meeting},
                                                 .note_bytes = solo_race_note_bytes,
                                                 .write_note = solo_race_write_note,
                                                 .read_notes = solo_race_read_notes};
