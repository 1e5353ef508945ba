/* Turns puts, gets, atomics and waits into the detector's records and observations. */
#include "observe/race/race.h"

#include "memory/heap.h"
#include "observe/check/unwritten.h"
#include "observe/race/objects.h"
#include "observe/race/observe.h"
#include "pe/report.h"
#include "sync/watch.h"

/* The private memory that nonblocking calls may still be using lies between these. */
static uintptr_t buffers_start, buffers_end;
/* The update that the thread's present call has made. */
static SOLO_THREAD_LOCAL uint32_t current_update;

/* Nonblocking fetches that were put off, and so will read their words later. */
static struct late_fetch {
    const void *address;
    int pe;
    uint8_t size, type;
} * late_fetches;
static size_t late_count;

bool solo_race_watches_private(const void *address, size_t bytes)
{
    return solo_has_thread_actors() || !solo_is_single_threaded() ||
           ((uintptr_t)address < buffers_end && (uintptr_t)address + bytes > buffers_start);
}

uint64_t solo_race_key_of(const void *object)
{
    char *address = (char *)object;
    int owner = solo_owner_of(object, &address);
    return solo_object_key(SOLO_MEMORY_OBJECT,
                           solo_position(address, owner < 0 ? solo.me : owner, owner >= 0));
}

SOLO_INLINE struct solo_touch touch_by(struct solo_race_actor *actor, solo_epoch epoch,
                                       const struct solo_call *call, unsigned kind, int pe)
{
    /* A load or store is long past, and its hook has kept its callers. */
    solo_site site = call->routine ? solo_stack_of(call->caller) : solo_site_of(call->caller);
    return (struct solo_touch){actor,
                               {epoch, .site = site, .kind = kind,
                                .type = kind & SOLO_IS_ATOMIC ? call->routine->type : 0,
                                .routine = solo_routine_number(call->routine)},
                               pe};
}

void solo_race_local(struct solo_race_actor *actor, const struct solo_call *call, unsigned kind,
                     uint32_t batch, struct solo_span span, bool is_dest)
{
    int owner = solo_owner_of(span.start, &span.start);
    if (owner < 0 && kind & SOLO_IS_DEFERRED) {
        buffers_start =
            buffers_end ? solo_min(buffers_start, (uintptr_t)span.start) : (uintptr_t)span.start;
        buffers_end = solo_max(buffers_end, (uintptr_t)span.start + solo_extent(span));
    }
    if (owner < 0 && !solo_race_watches_private(span.start, solo_extent(span))) return;
    struct solo_touch touch = touch_by(
        actor, kind & SOLO_IS_DEFERRED ? solo_race_actor_epoch(actor) : solo_race_actor_now(actor),
        call, kind, owner < 0 ? solo.me : owner);
    if (owner >= 0 && kind == (SOLO_IS_PLAIN | SOLO_WRITES)) {
        solo_batches_precede_store(actor, owner);
        actor->has_unfenced_stores = true;
    }
    touch.record.batch = batch;
    touch.is_dest = is_dest;
    solo_history_add(&touch, span);
    /* That race has been reported. What lies behind the flag races only if its fence is missing. */
    if (touch.flag) solo_observe(&touch, touch.flag, 1, NULL);
}

void solo_race_polled(struct solo_race_actor *actor, const struct solo_call *call,
                      const void *address, size_t bytes)
{
    char *own;
    int owner = solo_owner_of(address, &own);
    struct solo_touch touch =
        touch_by(actor, solo_race_actor_now(actor), call, SOLO_IS_PLAIN | SOLO_POLLS_FLAG, owner);
    solo_observe(&touch, own, bytes, NULL);
    solo_history_add(&touch, solo_contiguous(own, bytes));
}

/* To whoever polls that word, a store into another PE is a put that lands at once. */
void solo_race_stores_flag(struct solo_race_actor *actor, const struct solo_call *call,
                           const void *address, size_t bytes)
{
    char *own;
    int owner = solo_owner_of(address, &own);
    unsigned kind = SOLO_IS_PLAIN | SOLO_WRITES;
    if (owner == solo.me) {
        solo_race_local(actor, call, kind, 0, solo_contiguous(address, bytes), false);
        return;
    }
    solo_batches_precede_store(actor, owner);
    struct solo_touch touch = touch_by(actor, solo_race_actor_now(actor), call,
                                       kind | SOLO_IS_REMOTE | SOLO_IS_ONE_WORD, owner);
    touch.record.source = solo_race_actor_snapshot(actor);
    solo_history_add(&touch, solo_contiguous(own, bytes));
    solo_race_actor_advance(actor);
}

void solo_race_needs_set_up(struct solo_race_actor *actor, const struct solo_call *call,
                            struct solo_span span, int pe)
{
    struct solo_touch touch =
        touch_by(actor, solo_race_actor_now(actor), call, SOLO_NEEDS_SET_UP, pe);
    touch.is_dest = call->routine->family != SOLO_LOCK;
    solo_history_add(&touch, span);
}

void solo_race_block_ends(struct solo_race_actor *actor, const struct solo_call *call,
                          struct solo_span block)
{
    struct solo_touch touch =
        touch_by(actor, solo_race_actor_now(actor), call, SOLO_WRITES, solo.me);
    touch.frees = true;
    solo_history_forget(block.start, block.piece_bytes, &touch);
}

/* Whether a put writes back what its thread has lately got, as in a read, an addition and a write.
 */
static bool rewrites(const struct solo_access *access)
{
    static SOLO_THREAD_LOCAL const char *got[4];
    static SOLO_THREAD_LOCAL unsigned count;
    if (access->call.routine->family == SOLO_GET) got[count++ % SOLO_COUNT(got)] = access->mapped;
    for (size_t i = 0; access->call.routine->family == SOLO_PUT && i < SOLO_COUNT(got); i++)
        if (got[i] == access->mapped) return true;
    return false;
}

/* With every store recorded, a word that has no write in its history has never had a value. But
 * code that was not instrumented may have written it, so it must also still be zero. */
static void check_written(const struct solo_call *call, const char *argument, const void *address,
                          int pe)
{
    struct solo_block block;
    if (solo_within(address, 1, solo.heap, solo.heap_bytes) && solo_self()->sees_loads_and_stores &&
        !solo_race_actor_table->has_unrecorded_stores && !solo.job->gaps[SOLO_GAP_RACE_HISTORY] &&
        solo_heap_find(address, &block) && !block.had_value &&
        !*(volatile uint32_t *)solo_peer(address, pe))
        solo_report_unwritten(call, argument, address, pe);
}

static unsigned remote_kind(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    unsigned kind = SOLO_IS_REMOTE | (solo_is_deferred(routine) ? SOLO_IS_DEFERRED : 0) |
                    (solo_writes_remote(routine) ? SOLO_WRITES : 0);
    if (routine->family != SOLO_ATOMIC) {
        bool is_one_word =
            routine->family == SOLO_PUT && solo_extent(access->remote_span) <= sizeof(long);
        return kind | (is_one_word ? SOLO_IS_ONE_WORD : 0) | (rewrites(access) ? SOLO_REWRITES : 0);
    }
    return kind | SOLO_IS_ATOMIC | (routine->traits & SOLO_SIGNALS ? SOLO_IS_SIGNAL : 0) |
           (routine->op == SOLO_SUM     ? SOLO_ADDS
            : routine->op == SOLO_WRITE ? SOLO_SETS
                                        : 0) |
           (access->context->team->in_shared_domain ? SOLO_IN_SHARED_DOMAIN : 0);
}

/* To know that a deferred operation was issued is not to know that it has landed, so a loop of them
 * can share an epoch, and with it their records. */
static bool can_share_epoch(const struct solo_race_actor *actor, const struct solo_routine *routine)
{
    const struct solo_routine *last = actor->published_by;
    return !last ||
           (solo_is_deferred(routine) && !actor->has_learnt &&
            (last == routine || (last->family == SOLO_PUT && !(last->traits & SOLO_SIGNALS))));
}

static void add_signal(struct solo_touch *touch, const struct solo_access *access)
{
    touch->record.kind &= ~(unsigned)(SOLO_IS_ONE_WORD | SOLO_REWRITES);
    touch->record.kind |= SOLO_IS_ATOMIC | SOLO_IS_SIGNAL |
                          (access->signal_op == SHMEM_SIGNAL_ADD ? SOLO_ADDS : SOLO_SETS);
    touch->record.type = SOLO_U64;
    solo_history_add(touch, solo_contiguous(access->signal, sizeof *access->signal));
}

static void issue(struct solo_race_actor *actor, const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    unsigned kind = remote_kind(access), local_kind = routine->family == SOLO_PUT ? 0 : SOLO_WRITES;
    struct solo_lane lane =
        solo_lane_of(routine, solo_context_number(access->context), access->target);
    bool has_buffer = access->local && !(routine->traits & SOLO_BY_VALUE) &&
                      !(access->local == access->remote && access->target == solo.me);
    if (has_buffer && !(routine->traits & SOLO_NONBLOCKING))
        solo_race_local(actor, &access->call, local_kind, 0, access->local_span, false);
    solo_history_prefetch(access->remote, access->target);
    if (!can_share_epoch(actor, routine)) solo_race_actor_advance(actor);
    struct solo_touch touch =
        touch_by(actor, solo_race_actor_epoch(actor), &access->call, kind, access->target);
    solo_settle_doubt(&touch, access->remote);
    touch.lane = lane;
    touch.value = access->value;
    touch.record.batch = kind & SOLO_IS_DEFERRED ? solo_batch_join(actor, lane, access->signal)
                                                 : solo_batch_last_fenced(lane);
    if (kind & SOLO_WRITES) touch.record.source = solo_race_actor_snapshot(actor);
    if (access->signal) solo_batch_at(solo.me, touch.record.batch)->update = solo_updates.last + 1;
    if (has_buffer && routine->traits & SOLO_NONBLOCKING)
        solo_race_local(actor, &access->call, local_kind | SOLO_IS_DEFERRED, touch.record.batch,
                        access->local_span, false);
    if (solo_is_writable(access->remote, 1)) solo_history_add(&touch, access->remote_span);
    bool uses_old_value =
        kind & SOLO_IS_ATOMIC && (!(kind & SOLO_SETS) || routine->traits & SOLO_FETCHING);
    if (uses_old_value && !touch.has_met_a_write)
        check_written(&access->call, solo_remote_argument(routine), access->remote, access->target);
    if (access->signal) add_signal(&touch, access);
    if (kind & (SOLO_WRITES | SOLO_IS_DEFERRED)) actor->published_by = routine;
    actor->issued_in_tick++;
    current_update = touch.update;
}

void solo_race_issue(struct solo_access *access)
{
    /* So that this cache miss and the history's overlap. */
    __builtin_prefetch(access->mapped, 1);
    current_update = 0;
    SOLO_WITH_ACTOR(actor) issue(actor, access);
    struct solo_update *update = solo_update_at(solo.me, current_update);
    if (update) access->is_held = &update->is_held;
}

static void observe_fetch(struct solo_race_actor *actor, struct late_fetch fetch)
{
    solo_observe(
        &(struct solo_touch){actor, {.kind = SOLO_IS_ATOMIC, .type = fetch.type}, fetch.pe},
        fetch.address, fetch.size, NULL);
}

void solo_race_performed(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_update *update = solo_update_at(solo.me, current_update);
    bool may_be_held = solo_is_deferred(routine) && solo_self()->held_operations;
    if (update && !may_be_held)
        atomic_store_explicit(&update->was_performed, true, memory_order_release);
    if (!(routine->traits & SOLO_FETCHING) || !solo_is_writable(access->remote, 1)) return;
    struct late_fetch fetch = {access->remote, access->target, routine->size, routine->type};
    uint64_t mask = routine->size == 4 ? UINT32_MAX : UINT64_MAX;
    bool has_only_read = !solo_is_deferred(routine) &&
                         solo_atomic_only_looked(routine->op, access->fetched & mask,
                                                 access->value & mask, access->condition & mask);
    SOLO_WITH_ACTOR(actor) {
        if (update && has_only_read) solo_history_retract(access->remote, access->target, update);
        if (!may_be_held) {
            observe_fetch(actor, fetch);
            continue;
        }
        late_fetches = solo_resize(late_fetches, (late_count + 1) * sizeof fetch);
        late_fetches[late_count++] = fetch;
    }
}

void solo_race_ordered(const struct solo_order *order)
{
    SOLO_WITH_ACTOR(actor) {
        if (solo_fence_orders_stores(order->context->options)) solo_race_actor_order_stores(actor);
        if (order->is_fence) {
            solo_batches_fence(actor, order->context);
            continue;
        }
        for (size_t i = 0; i < late_count; i++) observe_fetch(actor, late_fetches[i]);
        if (!solo_self()->held_operations) late_count = 0;
        solo_batches_quiet(actor, solo_context_number(order->context), order->target);
        if (order->starts_barrier) solo_batches_barrier(actor);
        if (!solo_batches_are_pending()) buffers_end = 0;
    }
}

static SOLO_THREAD_LOCAL const void *last_signal;

void solo_race_uses_signal(void)
{
    if (!last_signal) return;
    SOLO_WITH_ACTOR(actor)
        observe_fetch(actor, (struct late_fetch){last_signal, solo.me, sizeof(uint64_t), SOLO_U64});
}

static void note_variable(struct solo_race_actor *actor, struct solo_watch *watch, size_t index,
                          bool is_satisfied)
{
    const struct solo_routine *routine = watch->call.routine;
    const char *variable = (const char *)watch->ivars + index * routine->size;
    /* A C11 atomic may have set it. */
    if (solo_self()->sees_loads_and_stores) solo_object_acquire(actor, solo_race_key_of(variable));
    if (!is_satisfied) {
        struct solo_touch look = touch_by(actor, solo_race_actor_now(actor), &watch->call,
                                          SOLO_IS_ATOMIC | SOLO_IS_WAIT | SOLO_POLLS_FLAG, solo.me);
        solo_observe(&look, variable, routine->size, NULL);
        solo_history_add(&look, solo_contiguous(variable, routine->size));
        return;
    }
    struct solo_touch touch = touch_by(actor, solo_race_actor_now(actor), &watch->call,
                                       SOLO_IS_ATOMIC | SOLO_IS_WAIT, solo.me);
    struct solo_condition condition = {
        watch->cmp,
        watch->values ? solo_watch_load(routine->type, watch->values, index) : watch->value};
    bool gives_value = routine->traits & SOLO_SIGNALS && !watch->value_is_unused;
    if (gives_value) condition.result = &watch->seen;
    /* A value that the program sees, and that we may not lower, tells it of every write. */
    bool has_learnt_only_needed = solo_observe(
        &touch, variable, routine->size, gives_value && watch->value_is_exact ? NULL : &condition);
    if (has_learnt_only_needed && index < 64) watch->learnt_only_needed |= (uint64_t)1 << index;
    last_signal = routine->traits & SOLO_SIGNALS ? variable : NULL;
    solo_history_add(&touch, solo_contiguous(variable, routine->size));
    if (!touch.has_met_a_write) check_written(&watch->call, "ivar", variable, solo.me);
}

void solo_race_watched(struct solo_watch *watch)
{
    enum solo_operator op = watch->call.routine->op;
    if (!solo_is_writable(watch->ivars, 1)) return;
    SOLO_WITH_ACTOR(actor) {
        if (op == SOLO_ANY && watch->result != SIZE_MAX) {
            note_variable(actor, watch, watch->result, true);
            continue;
        }
        for (size_t n = 0; op == SOLO_SOME && n < watch->result; n++)
            note_variable(actor, watch, watch->indices[n], true);
        if (op == SOLO_SOME && watch->result) continue;
        /* A test that fails has still seen what it read. */
        for (size_t i = 0; i < watch->count; i++)
            if (!watch->status || !watch->status[i])
                note_variable(actor, watch, i, op != SOLO_ANY && watch->result);
    }
}
