/* The checks that are always on. */
#include "route/require.h"

#include "memory/bounds.h"
#include "memory/heap.h"
#include "memory/symbols.h"
#include "sync/remote.h"
#include "sync/watch.h"

#include <dlfcn.h>
#include <unistd.h>

static _Noreturn void fail_handle(const struct solo_call *call, const struct solo_entry *entry,
                                  const void *handle, const char *noun, const char *invalid,
                                  const char *when)
{
    solo_require_initialized(call);
    if (!handle) solo_fail(call, SOLO_INVALID_HANDLE, when, "with %s", invalid);
    bool just_destroyed = entry->last_handle == (uintptr_t)handle;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_INVALID_HANDLE, SOLO_FATAL,
                       (uintptr_t)handle <= entry->last_handle
                           ? "with a %s that has been destroyed"
                           : "with a %s that was never created on this PE",
                       noun);
    if (just_destroyed && entry->destroyed_by)
        solo_finding_add(&finding, solo_site_of(entry->destroyed_by), "the %s was destroyed here",
                         noun);
    solo_report_fatal(&finding);
}

void solo_fail_team(const struct solo_call *call, const void *handle)
{
    fail_handle(
        call, &solo_team_slot(handle)->entry, handle, "team", "SHMEM_TEAM_INVALID",
        "a split gives that to the PEs outside the new team: compare the handle with it first");
}

void solo_fail_context(const struct solo_call *call, const void *handle)
{
    fail_handle(call, &solo_context_slot(handle)->entry, handle, "context", "SHMEM_CTX_INVALID",
                "creating a context gives that when it fails: test the status that it returned");
}

static bool is_on_stack(const void *address)
{
    pthread_attr_t attributes;
    void *start = NULL;
    size_t bytes = 0;
    if (pthread_getattr_np(pthread_self(), &attributes)) return false;
    pthread_attr_getstack(&attributes, &start, &bytes);
    pthread_attr_destroy(&attributes);
    return solo_within(address, 1, start, bytes);
}

static _Noreturn void fail_not_symmetric(const struct solo_call *call, const char *argument,
                                         const void *address)
{
    const char *remedy =
        "symmetric objects are global or static variables, and blocks from shmem_malloc";
    Dl_info library;
    char *own;
    if (!address)
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "if it came from shmem_malloc, the allocation failed or was of 0 bytes",
                  "with a null %s", argument);
    if (solo_owner_of(address, &own) >= 0)
        solo_fail(call, SOLO_NOT_SYMMETRIC, "pass this PE's own address of the object",
                  "with %s pointing into another PE's memory, as a result of shmem_ptr does",
                  argument);
    if (is_on_stack(address))
        solo_fail(call, SOLO_NOT_SYMMETRIC,
                  "make the variable static, or allocate it with shmem_malloc",
                  "with %s on the stack, which is not symmetric", argument);
    if (dladdr(address, &library))
        solo_fail(call, SOLO_NOT_SYMMETRIC,
                  "only the executable's own globals are symmetric: use shmem_malloc, or link that "
                  "code statically",
                  "with %s in the shared library %s", argument, library.dli_fname);
    bool in_brk_heap = (const char *)address >= solo.image_end && address < sbrk(0);
    solo_fail(call, SOLO_NOT_SYMMETRIC, in_brk_heap ? "allocate it with shmem_malloc" : remedy,
              "with %s in %s, which is not symmetric", argument,
              in_brk_heap ? "memory from malloc"
                          : "private memory (from malloc or mmap, or a thread's own)");
}

void solo_require_constant(const struct solo_call *call, const char *argument, const void *address,
                           size_t bytes, bool writes)
{
    if (!bytes) return;
    bool in_image = solo_is_in_image(address, 1), writable = solo_is_writable(address, 1);
    if (!in_image && !writable) fail_not_symmetric(call, argument, address);
    if (writable || !solo_is_in_image(address, bytes)) {
        solo_require_bounds(call, argument, address, bytes, true);
        solo_fail(call, SOLO_OUT_OF_BOUNDS, "nelems counts elements, not bytes",
                  "with %zu bytes at %s, which run past the end of symmetric memory", bytes,
                  argument);
    }
    if (writes)
        solo_fail(call, SOLO_OUT_OF_BOUNDS, "remove the const from its definition",
                  "to write to %s, which is const", solo_name_object(address).text);
}

int solo_require_pe(const struct solo_call *call, const struct solo_context *context, int pe)
{
    int size = context->members.size;
    if (pe >= 0 && pe < size) return solo_triplet_pe(context->members, pe);
    if (context->team != solo_world())
        solo_fail(call, SOLO_INVALID_PE,
                  "a team's context numbers PEs within the team: see shmem_team_translate_pe",
                  "with pe = %d, but the context's team has PEs 0 to %d", pe, size - 1);
    solo_fail(call, SOLO_INVALID_PE,
              pe == size || pe == -1
                  ? "to wrap round, use (pe + shmem_n_pes()) % shmem_n_pes()"
                  : "compute PE numbers from shmem_n_pes(), or run more PEs with oshrun -np",
              "with pe = %d, but the job has PEs 0 to %d", pe, size - 1);
}

void solo_require_stride(const struct solo_call *call, const char *argument, ptrdiff_t stride,
                         size_t block, size_t blocks)
{
    if (blocks > 1 && block && (stride < 1 || (size_t)stride < block))
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "a stride counts elements from the start of one block to the start of the next",
                  "with %s = %td, but it must be at least %zu", argument, stride, block);
}

SOLO_HOT struct solo_triplet solo_require_active_set(const struct solo_call *call,
                                                     const struct solo_active_set *set)
{
    enum { MAX_LOG_STRIDE = 30 };
    bool fits = set->start >= 0 && set->size >= 1 &&
                (set->size == 1 || (set->log_stride >= 0 && set->log_stride <= MAX_LOG_STRIDE));
    struct solo_triplet members = {set->start, fits && set->size > 1 ? 1 << set->log_stride : 1,
                                   set->size};
    if (!fits || members.start + ((int64_t)members.size - 1) * members.stride >= solo.npes)
        solo_fail(
            call, SOLO_INVALID_ARGUMENT, "logPE_stride is the stride's logarithm: 0 means every PE",
            "with PE_start = %d, logPE_stride = %d and PE_size = %d, but the job has PEs 0 to %d",
            set->start, set->log_stride, set->size, solo.npes - 1);
    if (solo_triplet_index(members, solo.me) < 0)
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "only the members of an active set may make the call",
                  "but is not in the active set (PE_start = %d, logPE_stride = %d, PE_size = %d)",
                  set->start, set->log_stride, set->size);
    return members;
}

size_t solo_require_block(const struct solo_call *call, const void *pointer)
{
    struct solo_block block;
    bool found = solo_heap_find(pointer, &block);
    if (found && block.start == pointer && !block.freed_by) return block.bytes;
    if (!solo_within(pointer, 1, solo.heap, solo.heap_bytes))
        solo_fail(call, SOLO_INVALID_FREE,
                  "it takes only what shmem_malloc and its kin have returned",
                  "with a pointer outside the symmetric heap");
    struct solo_finding finding;
    if (found && block.start != pointer)
        solo_finding_begin(&finding, call, SOLO_INVALID_FREE, SOLO_FATAL,
                           "with a pointer to %s, not to its start",
                           solo_name_object(pointer).text);
    else
        solo_finding_begin(&finding, call, SOLO_INVALID_FREE, SOLO_FATAL,
                           "with a block that has been freed already");
    if (found) solo_note_block(&finding, &block);
    solo_report_fatal(&finding);
}

/* A transfer whose local side is symmetric, and whose remote side is not. */
static void refuse_swapped(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool gets = routine->family == SOLO_GET;
    char *own;
    if (!(gets || (routine->family == SOLO_PUT && is_on_stack(access->remote))) ||
        !access->remote || solo_is_writable(access->remote, 1) ||
        solo_is_in_image(access->remote, 1) || solo_owner_of(access->remote, &own) >= 0 ||
        !solo_is_writable(access->local, 1))
        return;
    solo_fail(
        &access->call, SOLO_NOT_SYMMETRIC,
        gets ? "dest and source look swapped: a get takes the local dest first, and then the "
               "symmetric source"
             : "make the variable static, or allocate it with shmem_malloc, unless dest and source "
               "are swapped: a put takes the symmetric dest first",
        "with %s %s, which is not symmetric", solo_remote_argument(routine),
        is_on_stack(access->remote) ? "on the stack" : "in private memory");
}

void solo_require_access(struct solo_access *access)
{
    const struct solo_call *call = &access->call;
    const struct solo_routine *routine = call->routine;
    access->context = solo_require_context(call, access->context_handle);
    access->target = solo_require_pe(call, access->context, access->pe);
    if (routine->traits & SOLO_STRIDED) {
        bool puts = routine->family == SOLO_PUT;
        solo_require_stride(call, puts ? "dst" : "sst", access->remote_stride, access->block,
                            access->blocks);
        solo_require_stride(call, puts ? "sst" : "dst", access->local_stride, access->block,
                            access->blocks);
    }
    access->remote_span = solo_strided(access->remote, routine->size, access->block, access->blocks,
                                       access->remote_stride);
    access->local_span = solo_strided(access->local, routine->size, access->block, access->blocks,
                                      access->local_stride);
    size_t bytes = solo_extent(access->remote_span);
    if (SOLO_UNLIKELY(!solo_is_writable(access->remote, bytes))) {
        if (bytes) refuse_swapped(access);
        solo_require_constant(call, solo_remote_argument(routine), access->remote, bytes,
                              solo_writes_remote(routine));
    }
    access->mapped = solo_peer(access->remote, access->target);
    if (routine->family == SOLO_ATOMIC && !(routine->traits & SOLO_NONBLOCKING))
        access->local_span.piece_bytes = 0;
    else if (bytes && !access->local)
        solo_fail(call, SOLO_INVALID_ARGUMENT, NULL, "with a null %s",
                  solo_local_argument(routine));
    if (routine->family != SOLO_PUT || !(routine->traits & SOLO_SIGNALS)) return;
    if (!solo_is_signal_op(access->signal_op))
        solo_fail(call, SOLO_INVALID_ARGUMENT, "the order is sig_addr, signal, sig_op, pe",
                  "with sig_op = %d, which is neither SHMEM_SIGNAL_SET nor SHMEM_SIGNAL_ADD",
                  access->signal_op);
    solo_require_symmetric(call, "sig_addr", access->signal, sizeof *access->signal, true);
    access->mapped_signal = solo_peer(access->signal, access->target);
}

void solo_require_watch(const struct solo_watch *watch)
{
    const struct solo_call *call = &watch->call;
    solo_require_initialized(call);
    if (!solo_is_comparison(watch->cmp))
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "the comparison comes before the value, as in (&flag, SHMEM_CMP_EQ, 1)",
                  "with cmp = %d, which is not one of the SHMEM_CMP_ constants", watch->cmp);
    solo_require_symmetric(call, call->routine->op == SOLO_ONE ? "ivar" : "ivars", watch->ivars,
                           solo_product(watch->count, call->routine->size), false);
    if (watch->count && call->routine->op == SOLO_SOME && !watch->indices)
        solo_fail(call, SOLO_INVALID_ARGUMENT, NULL, "with null indices");
    if (watch->count && call->routine->traits & SOLO_VECTOR && !watch->values)
        solo_fail(call, SOLO_INVALID_ARGUMENT, NULL, "with null cmp_values");
}
