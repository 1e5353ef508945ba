/* Reductions and scans over runs of equal keys.
 *
 * Each member folds its own part of a run from left to right. The parts of a run that spans
 * members are then combined in group order. Members exchange only their first and last runs. */
#include "coll/arithmetic.h"
#include "coll/reduce.h"

typedef union {
    long double widest;
    char bytes[sizeof(long double)];
} scalar;

/* Steps are in bytes. `count` is at least 1. */
typedef void fold_loop(void *out, const char *values, ptrdiff_t step, size_t count);
/* `carried` is the sum of the run's earlier parts, or NULL. */
typedef void scan_loop(void *dest, const char *values, ptrdiff_t step, size_t count,
                       const void *carried, bool exclusive);

#define FOLD(OP, CODE, TYPE)                                                                    \
    static void fold_##OP##_##CODE(void *out, const char *values, ptrdiff_t step, size_t count) \
    {                                                                                           \
        TYPE total = *(const TYPE *)values;                                                     \
        for (ptrdiff_t i = 1; i < (ptrdiff_t)count; i++)                                        \
            total = OP##_##CODE(total, *(const TYPE *)(values + i * step));                     \
        SOLO_STORE((TYPE *)out, total);                                                         \
    }
#define LOOPS(CODE, TYPE, UNUSED)                                                         \
    FOLD(sum, CODE, TYPE)                                                                 \
    FOLD(prod, CODE, TYPE)                                                                \
    FOLD(min, CODE, TYPE)                                                                 \
    FOLD(max, CODE, TYPE)                                                                 \
    static void scan_##CODE(void *dest, const char *values, ptrdiff_t step, size_t count, \
                            const void *carried, bool exclusive)                          \
    {                                                                                     \
        TYPE earlier = carried ? *(const TYPE *)carried : 0, part = 0, before = earlier;  \
        for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++) {                                \
            TYPE value = *(const TYPE *)(values + i * step);                              \
            part = i ? sum_##CODE(part, value) : value;                                   \
            TYPE through = carried ? sum_##CODE(earlier, part) : part;                    \
            SOLO_STORE((TYPE *)dest + i, exclusive ? before : through);                   \
            before = through;                                                             \
        }                                                                                 \
    }
SOLO_INTEGER_CODES(LOOPS)
SOLO_REAL_CODES(LOOPS)

#define ROW(CODE, ...) \
    [CODE] = {{fold_sum_##CODE, fold_prod_##CODE, fold_min_##CODE, fold_max_##CODE}, scan_##CODE},
static const struct {
    fold_loop *fold[SOLO_MAX + 1];
    scan_loop *scan;
} loops[SOLO_TYPES] = {SOLO_INTEGER_CODES(ROW) SOLO_REAL_CODES(ROW)};

struct sequence {
    const int64_t *keys;
    const char *values;
    ptrdiff_t key_stride, step;
    size_t count;
    fold_loop *fold;
};

/* What a member tells the others. */
struct boundary {
    scalar part; /* of its first run in a reduction, and of its last in a scan */
    int64_t first_key, last_key;
    bool empty, is_one_run;
};

static struct sequence sequence_of(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    return (struct sequence){collective->by_key->keys,   collective->source,
                             collective->by_key->stride, collective->source_stride * routine->size,
                             collective->count,          loops[routine->type].fold[routine->op]};
}

static int64_t key_at(const struct sequence *local, size_t i)
{
    return local->keys[(ptrdiff_t)i * local->key_stride];
}
static const char *value_at(const struct sequence *local, size_t i)
{
    return local->values + (ptrdiff_t)i * local->step;
}

static size_t end_of_run(const struct sequence *local, size_t start)
{
    size_t end = start + 1;
    for (int64_t key = key_at(local, start); end < local->count && key_at(local, end) == key;)
        end++;
    return end;
}

static void exchange(struct solo_group *group, const struct sequence *local, size_t start,
                     size_t end)
{
    struct boundary *mine = solo_group_outbox(group, sizeof *mine);
    *mine = (struct boundary){.empty = !local->count, .is_one_run = end - start == local->count};
    if (local->count) {
        mine->first_key = key_at(local, 0);
        mine->last_key = key_at(local, local->count - 1);
        local->fold(&mine->part, value_at(local, start), local->step, end - start);
    }
    solo_group_sync(group);
}

static const struct boundary *boundary_of(const struct solo_group *group, int member)
{
    return solo_group_posted(group, member, sizeof(struct boundary));
}

/* The next member in the direction, 1 or -1, if it carries on a run of this key; otherwise -1. */
static int continuation(const struct solo_group *group, int member, int direction, int64_t key)
{
    do member += direction;
    while (member >= 0 && member < group->members.size && boundary_of(group, member)->empty);
    if (member < 0 || member == group->members.size) return -1;
    return (direction > 0 ? boundary_of(group, member)->first_key
                          : boundary_of(group, member)->last_key) == key
               ? member
               : -1;
}

static void combine(const struct sequence *local, void *total, size_t size,
                    const struct boundary *next)
{
    scalar pair[2] = {[1] = next->part};
    memcpy(pair, total, size);
    local->fold(total, pair->bytes, sizeof *pair, 2);
}

void solo_reduce_by_key(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    struct sequence local = sequence_of(collective);
    size_t size = collective->call.routine->size, runs = 0,
           first_end = local.count ? end_of_run(&local, 0) : 0;
    char *out = collective->dest;
    exchange(group, &local, 0, first_end);
    const struct boundary *mine = boundary_of(group, group->index);
    if (local.count && continuation(group, group->index, -1, mine->first_key) < 0) {
        collective->by_key->keys_out[runs++] = mine->first_key;
        memcpy(out, &mine->part, size);
    }
    for (size_t start = first_end, end; start < local.count; start = end, runs++) {
        end = end_of_run(&local, start);
        collective->by_key->keys_out[runs] = key_at(&local, start);
        local.fold(out + runs * size, value_at(&local, start), local.step, end - start);
    }
    for (int member = group->index;
         runs && (member = continuation(group, member, 1, mine->last_key)) >= 0;) {
        combine(&local, out + (runs - 1) * size, size, boundary_of(group, member));
        if (!boundary_of(group, member)->is_one_run) break;
    }
    *collective->by_key->count_out = runs;
}

/* Sums the parts of this member's first run that earlier members hold, if there are any. */
static bool carry_in(const struct solo_group *group, const struct sequence *local, scalar *carried)
{
    int first = group->index;
    for (int member = first; (member = continuation(group, member, -1, key_at(local, 0))) >= 0;) {
        first = member;
        if (!boundary_of(group, member)->is_one_run) break;
    }
    *carried = boundary_of(group, first)->part;
    for (int member = first + 1; member < group->index; member++)
        if (!boundary_of(group, member)->empty)
            combine(local, carried, sizeof *carried, boundary_of(group, member));
    return first != group->index;
}

void solo_scan_by_key(const struct solo_collective *collective)
{
    const struct solo_routine *routine = collective->call.routine;
    struct sequence local = sequence_of(collective);
    size_t last_start = local.count;
    while (last_start && key_at(&local, last_start - 1) == key_at(&local, local.count - 1))
        last_start--;
    exchange(collective->group, &local, last_start, local.count);
    scalar carried;
    bool continues = local.count && carry_in(collective->group, &local, &carried);
    for (size_t start = 0, end; start < local.count; start = end) {
        end = end_of_run(&local, start);
        loops[routine->type].scan(
            (char *)collective->dest + start * routine->size, value_at(&local, start), local.step,
            end - start, continues && !start ? &carried : NULL, routine->family == SOLO_EXSCAN);
    }
}
