/* Reductions and scans over runs of equal keys.
 *
 * Each member folds its own part of a run from left to right. The parts of a run that spans
 * members are then combined in group order. Members exchange only their first and last runs. */
#include "arithmetic/runs.h"

#include "arithmetic/operators.h"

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

#define LOOP_ROW(CODE, ...) \
    [CODE] = {{fold_sum_##CODE, fold_prod_##CODE, fold_min_##CODE, fold_max_##CODE}, scan_##CODE},
static const struct {
    fold_loop *fold[SOLO_MAX + 1];
    scan_loop *scan;
} loops[SOLO_TYPES] = {SOLO_INTEGER_CODES(LOOP_ROW) SOLO_REAL_CODES(LOOP_ROW)};

static int64_t key_at(const struct solo_keyed *local, size_t i)
{
    return local->keys[(ptrdiff_t)i * local->key_stride];
}
static ptrdiff_t step_of(const struct solo_keyed *local)
{
    return local->value_stride * (ptrdiff_t)local->size;
}
static const char *value_at(const struct solo_keyed *local, size_t i)
{
    return local->values + (ptrdiff_t)i * step_of(local);
}
static struct solo_boundary boundary_of(const struct solo_keyed *local, int member)
{
    return local->boundary_of(local->group, member);
}

static void fold(const struct solo_keyed *local, void *out, size_t start, size_t end)
{
    loops[local->type].fold[local->op](out, value_at(local, start), step_of(local), end - start);
}

static size_t end_of_run(const struct solo_keyed *local, size_t start)
{
    size_t end = start + 1;
    for (int64_t key = key_at(local, start); end < local->count && key_at(local, end) == key;)
        end++;
    return end;
}

static struct solo_boundary exchange(const struct solo_keyed *local, size_t start, size_t end)
{
    struct solo_boundary mine = {.empty = !local->count, .is_one_run = end - start == local->count};
    if (local->count) {
        mine.first_key = key_at(local, 0);
        mine.last_key = key_at(local, local->count - 1);
        fold(local, &mine.part, start, end);
    }
    local->publish(local->group, &mine);
    return mine;
}

/* The next member in the direction, 1 or -1, if it carries on a run of this key; otherwise -1. */
static int continuation(const struct solo_keyed *local, int member, int direction, int64_t key)
{
    for (member += direction; member >= 0 && member < local->members; member += direction) {
        struct solo_boundary next = boundary_of(local, member);
        if (!next.empty)
            return (direction > 0 ? next.first_key : next.last_key) == key ? member : -1;
    }
    return -1;
}

static void combine(const struct solo_keyed *local, void *total, const struct solo_boundary *next)
{
    union solo_scalar pair[2] = {[1] = next->part};
    memcpy(pair, total, local->size);
    loops[local->type].fold[local->op](total, pair->bytes, sizeof *pair, 2);
}

size_t solo_reduce_runs(const struct solo_keyed *local, int64_t *keys_out, void *values_out)
{
    size_t size = local->size, runs = 0, first_end = local->count ? end_of_run(local, 0) : 0;
    char *out = values_out;
    struct solo_boundary mine = exchange(local, 0, first_end);
    if (local->count && continuation(local, local->member, -1, mine.first_key) < 0) {
        keys_out[runs++] = mine.first_key;
        memcpy(out, &mine.part, size);
    }
    for (size_t start = first_end, end; start < local->count; start = end, runs++) {
        end = end_of_run(local, start);
        keys_out[runs] = key_at(local, start);
        fold(local, out + runs * size, start, end);
    }
    for (int member = local->member;
         runs && (member = continuation(local, member, 1, mine.last_key)) >= 0;) {
        struct solo_boundary next = boundary_of(local, member);
        combine(local, out + (runs - 1) * size, &next);
        if (!next.is_one_run) break;
    }
    return runs;
}

/* Sums the parts of this member's first run that earlier members hold, if there are any. */
static bool carry_in(const struct solo_keyed *local, union solo_scalar *carried)
{
    int first = local->member;
    for (int member = first; (member = continuation(local, member, -1, key_at(local, 0))) >= 0;) {
        first = member;
        if (!boundary_of(local, member).is_one_run) break;
    }
    if (first == local->member) return false;
    *carried = boundary_of(local, first).part;
    for (int member = first + 1; member < local->member; member++) {
        struct solo_boundary next = boundary_of(local, member);
        if (!next.empty) combine(local, carried, &next);
    }
    return true;
}

void solo_scan_runs(const struct solo_keyed *local, void *dest, bool exclusive)
{
    size_t last_start = local->count;
    while (last_start && key_at(local, last_start - 1) == key_at(local, local->count - 1))
        last_start--;
    exchange(local, last_start, local->count);
    union solo_scalar carried;
    bool continues = local->count && carry_in(local, &carried);
    for (size_t start = 0, end; start < local->count; start = end) {
        end = end_of_run(local, start);
        loops[local->type].scan((char *)dest + start * local->size, value_at(local, start),
                                step_of(local), end - start, continues && !start ? &carried : NULL,
                                exclusive);
    }
}
