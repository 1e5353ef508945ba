/* Reductions and scans.
 *
 * A short vector is posted or relayed whole, and takes one round. A long one is split among the
 * members: each reads its share straight from every source, a block at a time, and writes it to
 * every dest. A block of every source is read before that block of any dest is written, so in place
 * is safe. */
#include "coll/reduce.h"

#include "arithmetic/kernels.h"
#include "arithmetic/operators.h"
#include "coll/relay.h"
#include "memory/copy.h"

#include <string.h>

/* A block is long enough for the prefetcher to get going, and stays in the core's own caches. */
enum { BLOCK_BYTES = 32 << 10, SCAN_BLOCK_BYTES = 8 << 10, MOST_POSTED_BYTES = 32 << 10 };

struct task {
    solo_kernel *kernel;
    size_t count, bytes;
    uint64_t shuffle;
    bool is_associative;
};

#define SIZE_OF(CODE, TYPE, ...) [CODE] = sizeof(TYPE),
static const uint8_t type_sizes[SOLO_TYPES] = {[SOLO_BYTES] = 1,
                                               [SOLO_COMPLEX_FLOAT] = sizeof(float _Complex),
                                               [SOLO_COMPLEX_DOUBLE] = sizeof(double _Complex),
                                               SOLO_INTEGER_CODES(SIZE_OF)
                                                   SOLO_REAL_CODES(SIZE_OF)};

SOLO_INLINE struct task task_for(enum solo_type type, enum solo_operator op, size_t count,
                                 uint64_t shuffle)
{
    /* Wide vectors do nothing for a few elements. */
    bool base = count < 8 || (solo_is_complex(type) && op == SOLO_PROD);
    solo_kernel_table *table = base                    ? &solo_kernels_base
                               : solo_cpu_has_avx512() ? &solo_kernels_avx512
                               : solo_cpu_has_avx2()   ? &solo_kernels_avx2
                                                       : &solo_kernels_base;
    return (struct task){(*table)[type][op], count, count * type_sizes[type], shuffle,
                         !solo_is_floating(type) || op == SOLO_MIN || op == SOLO_MAX};
}

void solo_fold(const struct solo_routine *routine, void *so_far, const void *next, size_t count)
{
    enum solo_operator op = solo_is_scan(routine) ? SOLO_SUM : routine->op;
    task_for(routine->type, op, count, 0).kernel(so_far, so_far, next, count);
}

static bool is_posted_whole(const struct solo_group *group, size_t bytes)
{
    /* A second round costs far more where PEs share CPUs. */
    size_t longest = solo.crowded ? 4 * SOLO_KIB : SOLO_KIB;
    return bytes <= SOLO_INLINE_BYTES || (bytes <= solo_min(group->staging_bytes, longest) &&
                                          bytes * (size_t)group->members.size <= MOST_POSTED_BYTES);
}

static int nth(const struct solo_group *group, const struct task *task, int n)
{
    return solo_nth_to_reduce(task->shuffle, group->members.size, n);
}

static SOLO_HOT void fold_posts(const struct solo_group *group, const struct task *task, void *out,
                                int members)
{
    const void *so_far = solo_group_posted(group, nth(group, task, 0), task->bytes);
    for (int n = 1; n < members; n++, so_far = out)
        task->kernel(out, so_far, solo_group_posted(group, nth(group, task, n), task->bytes),
                     task->count);
    if (so_far != out) memcpy(out, so_far, task->bytes);
}

static void combine_posts(const struct solo_group *group, const void *task)
{
    fold_posts(group, task, solo_group_result(group, ((const struct task *)task)->bytes),
               group->members.size);
}

SOLO_INLINE void reduce_posted(struct solo_group *group, void *dest, const void *source,
                               const struct task *task)
{
    solo_copy(solo_group_outbox(group, task->bytes), source, task->bytes);
    solo_group_round(group, combine_posts, task);
    if (solo_group_is_flat(group)) fold_posts(group, task, dest, group->members.size);
    else solo_copy(dest, solo_group_result(group, task->bytes), task->bytes);
}

static void fold_next(const struct solo_cargo *cargo, const void *next)
{
    const struct task *task = cargo->task;
    task->kernel(cargo->buffer, cargo->buffer, next, task->count);
}

static void fold_joined(const struct solo_group *group, const struct solo_cargo *cargo)
{
    for (int member = 1; member < group->members.size; member++)
        fold_next(cargo, cargo->buffer + (size_t)member * cargo->bytes);
}

/* Where the grouping could change a bit, the terms travel whole and member 0 folds them in order.
 */
static bool reduction_is_relayed(const struct solo_group *group, const struct task *task)
{
    return !task->shuffle &&
           solo_relay_carries(group, task->bytes *
                                         (size_t)(task->is_associative ? 1 : group->members.size));
}

static SOLO_NOINLINE void reduce_relayed(struct solo_group *group, void *dest, const void *source,
                                         const struct task *task)
{
    _Alignas(16) char buffer[SOLO_MOST_RELAYED];
    memcpy(buffer, source, task->bytes);
    solo_relay(group, &(struct solo_cargo){
                          buffer, task->bytes, task->is_associative ? SOLO_FOLDED : SOLO_JOINED,
                          .fold = fold_next, .finish = task->is_associative ? NULL : fold_joined,
                          .task = task, .result_bytes = task->bytes});
    memcpy(dest, buffer, task->bytes);
}

void solo_reduce_small(struct solo_group *group, void *dest, const void *source, size_t count,
                       enum solo_type type, enum solo_operator op)
{
    struct task task = task_for(type, op, count, 0);
    if (reduction_is_relayed(group, &task)) reduce_relayed(group, dest, source, &task);
    else reduce_posted(group, dest, source, &task);
}

static char *at(const struct solo_group *group, int member, const void *buffer, size_t offset)
{
    return solo_peer(buffer, solo_group_pe(group, member)) + offset;
}

static void reduce_block(const struct solo_collective *collective, const struct task *task,
                         size_t offset, size_t count, size_t bytes)
{
    const struct solo_group *group = collective->group;
    _Alignas(SOLO_LINE) char accumulator[BLOCK_BYTES];
    char *mine = (char *)collective->dest + offset;
    int size = group->members.size;
    const char *so_far = at(group, nth(group, task, 0), collective->source, offset);
    for (int n = 1; n < size; n++) {
        char *out = n == size - 1 ? mine : accumulator;
        task->kernel(out, so_far, at(group, nth(group, task, n), collective->source, offset),
                     count);
        so_far = out;
    }
    for (int member = 0; member < size; member++) {
        char *dest = at(group, member, collective->dest, offset);
        if (dest != so_far) memmove(dest, so_far, bytes);
    }
}

static void scan_block(const struct solo_collective *collective, const struct task *task,
                       size_t offset, size_t count, size_t bytes)
{
    const struct solo_group *group = collective->group;
    _Alignas(SOLO_LINE) char sums[2][SCAN_BLOCK_BYTES];
    bool exclusive = collective->call.routine->family == SOLO_EXSCAN;
    memset(sums[1], 0, exclusive ? bytes : 0);
    for (int member = 0; member < group->members.size; member++) {
        char *before = sums[!(member % 2)], *through = sums[member % 2];
        const char *source = at(group, member, collective->source, offset);
        if (member) task->kernel(through, before, source, count);
        else memcpy(through, source, bytes);
        memcpy(at(group, member, collective->dest, offset), exclusive ? before : through, bytes);
    }
}

static SOLO_NOINLINE void split_among_members(const struct solo_collective *collective,
                                              const struct task *task, size_t block_bytes,
                                              void (*work)(const struct solo_collective *,
                                                           const struct task *, size_t offset,
                                                           size_t count, size_t bytes))
{
    size_t size = collective->call.routine->size, block = block_bytes / size;
    struct solo_share share = solo_group_share(collective->group, task->count, size);
    solo_group_sync(collective->group);
    for (size_t start = share.start; start < share.end; start += block) {
        size_t count = solo_min(block, share.end - start);
        work(collective, task, start * size, count, count * size);
    }
    solo_group_sync(collective->group);
}

SOLO_HOT void solo_reduce(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    struct task task = task_for(routine->type, routine->op, collective->count, collective->shuffle);
    if (task.count && reduction_is_relayed(collective->group, &task))
        reduce_relayed(collective->group, collective->dest, collective->source, &task);
    else if (task.count && is_posted_whole(collective->group, task.bytes))
        reduce_posted(collective->group, collective->dest, collective->source, &task);
    else split_among_members(collective, &task, BLOCK_BYTES, reduce_block);
}

/* Turns each member's post into the sum through that member. */
static void scan_posts(const struct solo_group *group, const void *scan)
{
    const struct task *task = scan;
    for (int member = 1; member < group->members.size; member++) {
        void *post = solo_group_posted(group, member, task->bytes);
        task->kernel(post, solo_group_posted(group, member - 1, task->bytes), post, task->count);
    }
}

static void scan_inclusive(const struct solo_group *group, const struct solo_cargo *cargo)
{
    const struct task *task = cargo->task;
    for (int member = 1; member < group->members.size; member++) {
        char *term = cargo->buffer + (size_t)member * task->bytes;
        task->kernel(term, term - task->bytes, term, task->count);
    }
}

static void scan_exclusive(const struct solo_group *group, const struct solo_cargo *cargo)
{
    scan_inclusive(group, cargo);
    memmove(cargo->buffer + cargo->bytes, cargo->buffer,
            (size_t)(group->members.size - 1) * cargo->bytes);
    memset(cargo->buffer, 0, cargo->bytes);
}

static SOLO_NOINLINE void scan_relayed(const struct solo_collective *collective,
                                       const struct task *task)
{
    _Alignas(16) char buffer[SOLO_MOST_RELAYED];
    bool exclusive = collective->call.routine->family == SOLO_EXSCAN;
    memcpy(buffer, collective->source, task->bytes);
    solo_relay(collective->group,
               &(struct solo_cargo){buffer, task->bytes, SOLO_JOINED,
                                    .finish = exclusive ? scan_exclusive : scan_inclusive,
                                    .task = task, .scatters = true});
    memcpy(collective->dest, buffer, task->bytes);
}

void solo_scan(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    const struct solo_routine *routine = collective->call.routine;
    struct task task = task_for(routine->type, SOLO_SUM, collective->count, 0);
    if (task.count && solo_relay_carries(group, task.bytes * (size_t)group->members.size)) {
        scan_relayed(collective, &task);
        return;
    }
    if (!task.count || !is_posted_whole(group, task.bytes)) {
        split_among_members(collective, &task, SCAN_BLOCK_BYTES, scan_block);
        return;
    }
    solo_copy(solo_group_outbox(group, task.bytes), collective->source, task.bytes);
    solo_group_round(group, scan_posts, &task);
    int members = group->index + (routine->family == SOLO_INSCAN);
    if (!members) memset(collective->dest, 0, task.bytes);
    else if (solo_group_is_flat(group)) fold_posts(group, &task, collective->dest, members);
    else memcpy(collective->dest, solo_group_posted(group, members - 1, task.bytes), task.bytes);
}
