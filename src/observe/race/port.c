/* The detector's end of the port: the program's own loads, stores and threads. */
#include "pe/port.h"

#include "base/unwind.h"
#include "observe/race/objects.h"
#include "observe/race/race.h"
#include "pe/sites.h"

void solo_race_flush(void)
{
    /* What was handed over from inside the detector would be lost. */
    if (shmemx_race_port.flush && !solo_race_is_inside()) shmemx_race_port.flush();
}

static void add_accesses(const void *address, size_t bytes, size_t count, size_t step, bool writes,
                         const void *caller)
{
    char *own;
    struct solo_span span = count > 1 && step != bytes
                                ? (struct solo_span){(char *)address, bytes, count, step}
                                : solo_contiguous(address, bytes * count);
    /* Two accesses by one instruction may lie in different kinds of memory. */
    if ((count == 2 && step > SOLO_CELL_BYTES) ||
        (count > 1 &&
         solo_owner_of(address, &own) != solo_owner_of(span.start + solo_extent(span) - 1, &own))) {
        for (size_t i = 0; i < count; i++)
            shmemx_race_port.access(span.start + i * step, bytes, writes, caller);
        return;
    }
    if (solo_owner_of(address, &own) < 0 && !solo_race_watches_private(address, solo_extent(span)))
        return;
    SOLO_WITH_ACTOR(actor)
        solo_race_local(actor, &(struct solo_call){NULL, caller},
                        SOLO_IS_PLAIN | (writes ? SOLO_WRITES : 0), 0, span, false);
}

static bool is_symmetric(const volatile void *address)
{
    char *own;
    return solo_owner_of((const void *)address, &own) >= 0;
}

static bool watches(const void *address, size_t bytes)
{
    return is_symmetric(address) || is_symmetric((const char *)address + bytes - 1) ||
           solo_race_watches_private(address, bytes);
}

static const void *keep_caller(const void *address, size_t bytes, const void *caller)
{
    return !solo_is_unwinding() && watches(address, bytes) ? solo_keep_caller(caller) : caller;
}

static void add_access(const void *address, size_t bytes, bool writes, const void *caller)
{
    add_accesses(address, bytes, 1, bytes, writes, keep_caller(address, bytes, caller));
}

static void forget(const void *address, size_t bytes)
{
    if (!solo_race_watches_private(address, bytes)) return;
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) solo_history_forget(address, bytes, NULL);
}

static void release(const void *object)
{
    if (solo_is_unwinding()) return;
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) solo_object_release(actor, solo_race_key_of(object), 0);
}

static void acquire(const void *object)
{
    if (solo_is_unwinding()) return;
    solo_race_flush();
    uint64_t key = solo_race_key_of(object);
    struct solo_race_actor *actor = solo_race_actor_enter(key);
    if (!actor) return;
    solo_object_acquire(actor, key);
    solo_race_actor_leave();
}

static void forward(const void *from, const void *to)
{
    if (solo_is_unwinding()) return;
    SOLO_WITH_ACTOR(actor) solo_object_forward(solo_race_key_of(from), solo_race_key_of(to));
}

static void note_poll(const void *address, size_t bytes, const void *caller)
{
    SOLO_WITH_ACTOR(actor)
        solo_race_polled(actor, &(struct solo_call){NULL, caller}, address, bytes);
}

static void note_flag(const void *address, size_t bytes, const void *caller)
{
    solo_race_flush();
    caller = solo_keep_caller(caller);
    SOLO_WITH_ACTOR(actor)
        solo_race_stores_flag(actor, &(struct solo_call){NULL, caller}, address, bytes);
}

static void note_atomic_update(const void *address)
{
    char *own;
    if (solo_owner_of(address, &own) >= 0 && solo_within(own, 1, solo.heap, solo.heap_bytes) &&
        !solo_race_actor_table->has_unrecorded_stores)
        solo_race_actor_table->has_unrecorded_stores = true;
}

static void note_atomic_write(const void *address, size_t bytes, const void *caller)
{
    if (!is_symmetric(address) || solo_is_unwinding()) return;
    solo_race_flush();
    caller = solo_keep_caller(caller);
    SOLO_WITH_ACTOR(actor)
        solo_race_local(actor, &(struct solo_call){NULL, caller}, SOLO_CPU_ATOMIC, 0,
                        solo_contiguous(address, bytes), false);
}

static void end_thread(void)
{
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) solo_race_actor_retire(actor);
}

struct solo_race_port shmemx_race_port = {.access = add_access,
                                          .forget = forget,
                                          .release = release,
                                          .acquire = acquire,
                                          .thread_ends = end_thread,
                                          .accesses = add_accesses,
                                          .keep_caller = keep_caller,
                                          .watches = watches,
                                          .is_symmetric = is_symmetric,
                                          .polled = note_poll,
                                          .stores_flag = note_flag,
                                          .updated_atomically = note_atomic_update,
                                          .writes_atomically = note_atomic_write,
                                          .forward = forward,
                                          .thread_starts = solo_race_number_thread};

static void turn_off(void) { shmemx_race_port.on = false; }

void solo_race_port_open(void)
{
    /* While the port is off, this discards what the thread did before it was a PE's. */
    solo_race_flush();
    pthread_atfork(NULL, NULL, turn_off);
    shmemx_race_port.on = true;
}
