/* Turns calls, loads and stores into the race detector's accesses and synchronisation. */
#include "tools/race/race.h"

#include "pe/report.h"
#include "tools/race/burst.h"
#include "tools/race/port.h"

/* The private memory that nonblocking calls may still be using lies between these. */
static uintptr_t buffers_start, buffers_end;

#define WITH_ACTOR(actor) \
    for (struct solo_actor *actor = solo_actor_enter(); actor; solo_actor_leave(), (actor) = NULL)

size_t solo_race_bytes(int npes)
{
    return solo_history_bytes() + solo_bursts_bytes(npes) + solo_clocks_bytes(npes);
}

static void flush_hooks(void)
{
    if (shmemx_race_port.flush) shmemx_race_port.flush();
}

void solo_race_flush(void)
{
    flush_hooks();
    if (!shmemx_race_port.on) return;
    WITH_ACTOR(actor) {
        solo_burst_end();
        solo_burst_interrupt();
    }
}

static uint16_t number_of(const struct solo_context *context)
{
    return (uint16_t)(context - solo_contexts);
}

static struct solo_touch touch_by(struct solo_actor *actor, const struct solo_call *call,
                                  unsigned kind, int pe)
{
    return (struct solo_touch){.actor = actor,
                               .pe = pe,
                               .record = {.epoch = solo_actor_now(actor),
                                          .site = solo_site_of(call->caller),
                                          .routine = solo_routine_number(call->routine),
                                          .kind = (uint8_t)kind,
                                          .type = kind & SOLO_IS_ATOMIC ? call->routine->type : 0}};
}

static void add_span(const struct solo_touch *touch, const char *start, struct solo_span span)
{
    for (size_t i = 0; i < span.pieces && span.piece_bytes; i++)
        solo_history_add(touch, start + i * span.step, span.piece_bytes);
}

/* With one thread, private memory can race only with a nonblocking call. */
static bool matters(const void *address, size_t bytes)
{
    return solo_has_thread_actors() || !solo_is_single_threaded() ||
           ((uintptr_t)address < buffers_end && (uintptr_t)address + bytes > buffers_start);
}

/* A local buffer may be any PE's memory, through shmem_ptr. */
static void add_local(struct solo_actor *actor, const struct solo_call *call, unsigned kind,
                      unsigned context, struct solo_span span)
{
    char *address = span.start;
    int owner = solo_owner_of(span.start, &address);
    if (owner < 0 && kind & SOLO_IS_DEFERRED) {
        buffers_start =
            buffers_end ? solo_min(buffers_start, (uintptr_t)address) : (uintptr_t)address;
        buffers_end = solo_max(buffers_end, (uintptr_t)address + solo_extent(span));
    }
    if (owner < 0 && !matters(address, solo_extent(span))) return;
    struct solo_touch touch = touch_by(actor, call, kind, owner < 0 ? solo.me : owner);
    touch.record.context = (uint16_t)context;
    add_span(&touch, address, span);
}

static struct solo_touch remote_touch(struct solo_actor *actor, const struct solo_access *access,
                                      bool deferred)
{
    const struct solo_routine *routine = access->call.routine;
    unsigned kind = SOLO_IS_REMOTE | (deferred ? SOLO_IS_DEFERRED : 0);
    if (routine->family != SOLO_GET && routine->op != SOLO_READ) kind |= SOLO_WRITES;
    if (routine->family == SOLO_ATOMIC)
        kind |= SOLO_IS_ATOMIC | (routine->traits & SOLO_SIGNALS ? SOLO_IS_SIGNAL : 0) |
                (access->context->team->in_shared_domain ? SOLO_IN_SHARED_DOMAIN : 0);
    struct solo_touch touch = touch_by(actor, &access->call, kind, access->target);
    touch.record.context = number_of(access->context);
    touch.obeys_fences = routine->family != SOLO_GET;
    return touch;
}

void solo_race_issue(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool nonblocking = routine->traits & SOLO_NONBLOCKING;
    bool deferred =
        nonblocking || (routine->family != SOLO_GET && !(routine->traits & SOLO_FETCHING));
    /* So that this cache miss and the history's overlap. */
    __builtin_prefetch(access->mapped, 1);
    flush_hooks();
    WITH_ACTOR(actor) {
        solo_burst_end();
        struct solo_touch touch = remote_touch(actor, access, deferred);
        bool is_operation = deferred || touch.record.kind & SOLO_WRITES;
        if (is_operation)
            touch.operation = solo_operation_issue(actor, touch.record.context, access->target,
                                                   deferred, touch.obeys_fences);
        if (access->local && !(routine->traits & SOLO_BY_VALUE))
            add_local(actor, &access->call,
                      (routine->family == SOLO_PUT ? 0 : SOLO_WRITES) |
                          (nonblocking ? SOLO_IS_DEFERRED : 0),
                      touch.record.context, access->local_span);
        if (solo_is_writable(access->remote, 1))
            add_span(&touch, access->remote, access->remote_span);
        if (access->signal) {
            touch.record.kind |= SOLO_IS_ATOMIC | SOLO_IS_SIGNAL;
            touch.record.type = SOLO_U64;
            solo_history_add(&touch, access->signal, sizeof *access->signal);
        }
        if (is_operation) solo_actor_advance(actor);
        solo_burst_consider(access, &touch);
    }
}

void solo_race_fetched(const struct solo_access *access)
{
    if (!solo_is_writable(access->remote, 1)) return;
    WITH_ACTOR(actor) {
        struct solo_touch touch = remote_touch(actor, access, false);
        solo_bursts_observe(access->remote);
        solo_history_observe(&touch, access->remote, access->call.routine->size);
    }
}

/* The same in every PE for a symmetric object, and unlike any lock's or round's. */
static uint64_t key_of(const void *object)
{
    char *address;
    int owner = solo_owner_of(object, &address);
    return (uint64_t)1 << 62 |
           (owner < 0 ? (uint64_t)1 << 61 | (uint64_t)solo.me << 48 | (uintptr_t)object
                      : (uint64_t)owner << 48 | solo_place(address));
}

void solo_race_satisfied(const struct solo_call *call, const void *variable)
{
    if (!solo_is_writable(variable, 1)) return;
    WITH_ACTOR(actor) {
        struct solo_touch touch = touch_by(actor, call, SOLO_IS_ATOMIC | SOLO_IS_WAIT, solo.me);
        solo_bursts_observe(variable);
        solo_history_observe(&touch, variable, call->routine->size);
        /* A C11 atomic may have set it. */
        if (shmemx_race_port.flush) solo_actor_acquire(actor, key_of(variable));
        solo_history_add(&touch, variable, call->routine->size);
    }
}

void solo_race_buffer(const struct solo_call *call, struct solo_span span, bool writes)
{
    WITH_ACTOR(actor) add_local(actor, call, writes ? SOLO_WRITES : 0, 0, span);
}

void solo_race_fence(const struct solo_context *context)
{
    solo_race_flush();
    WITH_ACTOR(actor) solo_operations_fence(actor, number_of(context));
}

void solo_race_quiet(const struct solo_context *context, int target)
{
    solo_race_flush();
    WITH_ACTOR(actor) {
        solo_operations_quiet(actor, number_of(context), target);
        if (!solo_operations_are_pending()) buffers_end = 0;
    }
}

void solo_race_barrier(void)
{
    WITH_ACTOR(actor) solo_operations_barrier(actor);
}

void solo_race_release(uint64_t key)
{
    solo_race_flush();
    WITH_ACTOR(actor) solo_actor_release(actor, key);
}

void solo_race_acquire(uint64_t key)
{
    solo_race_flush();
    WITH_ACTOR(actor) solo_actor_acquire(actor, key);
}

static void hook_access(const void *address, size_t bytes, bool writes, const void *caller)
{
    char *own;
    if (solo_owner_of(address, &own) < 0 && !matters(address, bytes)) return;
    WITH_ACTOR(actor) {
        if (!solo_burst_hold()) continue;
        add_local(actor, &(struct solo_call){NULL, caller},
                  SOLO_IS_PLAIN | (writes ? SOLO_WRITES : 0), 0, solo_contiguous(address, bytes));
        solo_burst_release();
    }
}

static void hook_forget(const void *address, size_t bytes)
{
    if (!matters(address, bytes)) return;
    solo_race_flush();
    WITH_ACTOR(actor) solo_history_forget(address, bytes);
}

static void hook_release(const void *object) { solo_race_release(key_of(object)); }
static void hook_acquire(const void *object) { solo_race_acquire(key_of(object)); }

static void hook_thread_ends(void)
{
    solo_race_flush();
    WITH_ACTOR(actor) solo_actor_retire(actor);
}

struct solo_race_port shmemx_race_port = {.access = hook_access,
                                          .forget = hook_forget,
                                          .release = hook_release,
                                          .acquire = hook_acquire,
                                          .thread_ends = hook_thread_ends};

static void turn_off(void) { shmemx_race_port.on = false; }

void solo_race_open(void)
{
    if (shmemx_race_port.on) return;
    /* While the port is off, this discards what the thread did before it was a PE's. */
    flush_hooks();
    solo_history_open(solo.tool_memory);
    solo_bursts_open(solo.tool_memory + solo_history_bytes());
    solo_clocks_open(solo.tool_memory + solo_history_bytes() + solo_bursts_bytes(solo.npes));
    solo_self()->sees_loads_and_stores = shmemx_race_port.flush != NULL;
    pthread_atfork(NULL, NULL, turn_off);
    shmemx_race_port.on = true;
}
