/* The checker's rules for accesses and waits. */
#include "observe/check/check.h"
#include "observe/check/unwritten.h"
#include "observe/check/work_arrays.h"

static void check_contents(const struct solo_access *access)
{
    const struct solo_call *call = &access->call;
    const struct solo_routine *routine = call->routine;
    if (solo_may_be_unwritten(access->mapped)) {
        if (routine->family == SOLO_PUT ||
            (routine->op == SOLO_WRITE && !(routine->traits & SOLO_FETCHING)))
            solo_note_remote_write(access->remote,
                                   solo_min(access->remote_span.piece_bytes, sizeof(long)),
                                   access->target);
        else
            solo_check_written(call, solo_remote_argument(routine), access->remote_span,
                               access->target);
    }
    if (access->signal && access->signal_op == SHMEM_SIGNAL_ADD)
        solo_check_written(call, "sig_addr",
                           solo_contiguous(access->signal, sizeof *access->signal), access->target);
    else if (access->signal)
        solo_note_remote_write(access->signal, sizeof *access->signal, access->target);
    if (solo_may_touch_lock(access->remote, solo_extent(access->remote_span)))
        solo_check_no_lock_in(access);
}

static SOLO_NOINLINE void check_buffers(const struct solo_access *access)
{
    const struct solo_call *call = &access->call;
    const char *remote = solo_remote_argument(call->routine),
               *local = solo_local_argument(call->routine);
    solo_check_context(call, access->context);
    solo_check_buffer(call, remote, access->remote_span);
    if (!(call->routine->traits & SOLO_BY_VALUE)) {
        solo_check_buffer(call, local, access->local_span);
        /* Copying an object onto itself is what a loop over all PEs does on its own turn. */
        if (access->target == solo.me && access->local != access->remote)
            solo_check_apart(call, remote, access->remote_span, local, access->local_span);
    }
    if (!access->signal) return;
    solo_check_bounds(call, "sig_addr", access->signal, sizeof *access->signal);
    solo_check_alignment(call, "sig_addr", access->signal, sizeof *access->signal);
    solo_check_apart(call, "dest", access->remote_span, "sig_addr",
                     solo_contiguous(access->signal, sizeof *access->signal));
}

SOLO_INLINE bool is_aligned_in_live_object(const struct solo_routine *routine, const void *remote)
{
    return !((uintptr_t)remote & (routine->size - 1U)) &&
           solo_known_live_object(remote, routine->size);
}

/* One element, with no other buffer. */
SOLO_INLINE bool is_plainly_sound(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    return (routine->traits & SOLO_BY_VALUE || !access->local) && !access->signal &&
           !(access->context->options & SHMEM_CTX_PRIVATE) &&
           is_aligned_in_live_object(routine, access->remote);
}

void solo_note_listening(void)
{
    if (!solo_is_checking()) return;
    atomic_store_explicit(&solo_has_listened, true, memory_order_relaxed);
    solo_note_synchronised();
}

/* Each condition rules out some of the work of solo_check_access. */
bool solo_check_passes_element(const struct solo_routine *routine, const void *remote,
                               const char *mapped)
{
    if (!solo_inits_by_this_thread || !is_aligned_in_live_object(routine, remote) ||
        solo_may_be_unwritten(mapped) || solo_may_touch_lock(remote, routine->size))
        return false;
    if (routine->traits & SOLO_FETCHING) solo_note_listening();
    return true;
}

void solo_check_access(struct solo_access *access)
{
    solo_check_thread(&access->call);
    if (!is_plainly_sound(access)) check_buffers(access);
    if (solo_is_checking()) check_contents(access);
    if (access->call.routine->traits & SOLO_FETCHING) solo_note_listening();
}

void solo_check_watch(struct solo_watch *watch)
{
    const struct solo_call *call = &watch->call;
    size_t size = call->routine->size;
    solo_check_thread(call);
    const char *name = call->routine->op == SOLO_ONE ? "ivar" : "ivars";
    struct solo_span ivars = solo_contiguous(watch->ivars, watch->count * size);
    struct solo_span status =
        solo_contiguous(watch->status, watch->status ? watch->count * sizeof *watch->status : 0);
    struct solo_span indices =
        solo_contiguous(watch->indices, watch->indices ? watch->count * sizeof *watch->indices : 0);
    solo_check_buffer(call, name, ivars);
    if (watch->values)
        solo_check_buffer(call, "cmp_values", solo_contiguous(watch->values, ivars.piece_bytes));
    solo_check_bounds(call, "status", status.start, status.piece_bytes);
    solo_check_bounds(call, "indices", indices.start, indices.piece_bytes);
    solo_check_apart(call, "ivars", ivars, "status", status);
    solo_check_apart(call, "ivars", ivars, "indices", indices);
    solo_check_apart(call, "status", status, "indices", indices);
    for (size_t i = 0; i < watch->count && solo_is_checking(); i++)
        if (!watch->status || !watch->status[i])
            solo_check_awaited(call, name, ivars.start + i * size, size);
}
