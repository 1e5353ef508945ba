/* The checker's rules for calls that one PE makes alone. */
#include "tools/check/buffers.h"
#include "tools/check/check.h"
#include "tools/check/require.h"

void solo_check_context(const struct solo_call *call, const struct solo_context *context)
{
    if (!(context->options & SHMEM_CTX_PRIVATE) || !solo_is_checking() ||
        pthread_equal(context->creator, pthread_self()))
        return;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_INVALID_HANDLE, SOLO_FATAL,
                       "with a private context, from a thread that did not create it");
    solo_finding_add(&finding, solo_site_of(context->created_by),
                     "it was created here, with SHMEM_CTX_PRIVATE");
    solo_report_fatal(&finding);
}

void solo_check_access(const struct solo_access *access)
{
    const struct solo_call *call = &access->call;
    const char *remote = solo_remote_argument(call->routine),
               *local = solo_local_argument(call->routine);
    bool is_self = access->target == solo.me;
    solo_check_context(call, access->context);
    solo_check_buffer(call, remote, access->remote_span);
    if (!(call->routine->traits & SOLO_BY_VALUE)) {
        solo_check_buffer(call, local, access->local_span);
        /* Copying an object onto itself is what a loop over all PEs does on its own turn. */
        if (is_self && access->local != access->remote)
            solo_check_apart(call, remote, access->remote_span, local, access->local_span);
    }
    if (!access->signal) return;
    solo_check_bounds(call, "sig_addr", access->signal, sizeof *access->signal);
    solo_check_alignment(call, "sig_addr", access->signal, sizeof *access->signal);
    solo_check_apart(call, "dest", access->remote_span, "sig_addr",
                     solo_contiguous(access->signal, sizeof *access->signal));
}

void solo_check_watch(const struct solo_watch *watch)
{
    const struct solo_call *call = &watch->call;
    struct solo_span ivars = solo_contiguous(watch->ivars, watch->count * call->routine->size);
    struct solo_span status =
        solo_contiguous(watch->status, watch->status ? watch->count * sizeof *watch->status : 0);
    struct solo_span indices =
        solo_contiguous(watch->indices, watch->indices ? watch->count * sizeof *watch->indices : 0);
    solo_check_buffer(call, call->routine->op == SOLO_ONE ? "ivar" : "ivars", ivars);
    if (call->routine->op == SOLO_ONE) return;
    if (watch->values)
        solo_check_buffer(call, "cmp_values", solo_contiguous(watch->values, ivars.piece_bytes));
    solo_check_bounds(call, "status", status.start, status.piece_bytes);
    solo_check_bounds(call, "indices", indices.start, indices.piece_bytes);
    solo_check_apart(call, "ivars", ivars, "status", status);
    solo_check_apart(call, "ivars", ivars, "indices", indices);
    solo_check_apart(call, "status", status, "indices", indices);
}

void solo_check_team_can_go(const struct solo_call *call, const struct solo_team *team)
{
    for (const struct solo_context *context = team->contexts; context; context = context->next) {
        if (!(context->options & SHMEM_CTX_PRIVATE)) continue;
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_INVALID_HANDLE, SOLO_FATAL,
                           "on a team that still has a private context");
        solo_finding_add(&finding, solo_site_of(context->created_by),
                         "it was created here: call shmem_ctx_destroy on it first");
        solo_report_fatal(&finding);
    }
}

void solo_check_leaks(void)
{
    struct solo_block first;
    if (solo.me != 0 || !solo_heap_first_block(&first)) return;
    struct solo_heap_usage usage = solo_heap_usage();
    struct solo_finding finding = {.kind = SOLO_LEAK, .severity = SOLO_NOTE};
    solo_finding_add(&finding, solo_site_of(first.allocated_by),
                     "%zu %s (%s per PE) never freed, the first from this line", usage.blocks,
                     usage.blocks == 1 ? "block was" : "blocks were",
                     solo_size_text(usage.bytes).text);
    solo_report(&finding);
}
