/* Reductions and scans by key, against a serial walk over the joined sequence. */
#include "numbers.h"

typedef int reducer(shmem_team_t, int64_t *, void *, size_t *, const int64_t *, const void *,
                    ptrdiff_t, ptrdiff_t, size_t);
typedef int scanner(shmem_team_t, void *, const int64_t *, const void *, ptrdiff_t, ptrdiff_t,
                    size_t);

#define ROW(NAME, TYPE, code, tail, op, family) \
    {#NAME #tail, AS(void, shmemx_##NAME##tail##_by_key), code, op, family},
#define REDUCERS(verb, op) SOLO_RMA_TYPES(ROW, _##verb##_reduce, op, SOLO_REDUCE)
static const struct keyed {
    const char *name;
    void *routine;
    enum solo_type type;
    enum solo_operator op;
    enum solo_family family;
} routines[] = {
    /* clang-format off */
    REDUCERS(sum, SOLO_SUM) REDUCERS(prod, SOLO_PROD) REDUCERS(min, SOLO_MIN) REDUCERS(max, SOLO_MAX)
    SOLO_RMA_TYPES(ROW, _sum_inscan, SOLO_SUM, SOLO_INSCAN)
    SOLO_RMA_TYPES(ROW, _sum_exscan, SOLO_SUM, SOLO_EXSCAN)
    /* clang-format on */
};

enum { MOST_EACH = 9, MOST_PES = 64 };
static struct element {
    int member;
    int64_t key;
    number value;
} sequence[MOST_EACH * MOST_PES];
static size_t length;

static void make_sequence(const struct arithmetic *type, int members)
{
    size_t run_length = (size_t)1 << random_below(6);
    int64_t key = INT64_MIN;
    length = 0;
    for (int member = 0; member < members; member++) {
        for (size_t count = random_below(3) ? random_below(MOST_EACH + 1) : 0; count--; length++) {
            if (random_below(run_length) == 0)
                key = ((int64_t)random_below(3) - 1) * ((int64_t)1 << 40);
            sequence[length] = (struct element){member, key};
            type->make(&sequence[length].value, random_below(SIZE_MAX), false);
        }
    }
}

/* The promised order: each member's part from left to right, and then the parts in team order. */
static number fold(const struct keyed *routine, size_t start, size_t end)
{
    number total = {0};
    for (size_t i = start; i < end;) {
        size_t first = i;
        number part = sequence[i++].value;
        for (; i < end && sequence[i].member == sequence[first].member; i++)
            arithmetic[routine->type].apply(routine->op, &part, &sequence[i].value);
        if (first == start) total = part;
        else arithmetic[routine->type].apply(routine->op, &total, &part);
    }
    return total;
}

/* Returns how many results belong to the member. */
static size_t check_results(const struct keyed *routine, int member, struct buffer keys,
                            struct buffer values)
{
    size_t at = 0;
    for (size_t start = 0, end = 0; start < length; start = end) {
        while (end < length && sequence[end].key == sequence[start].key) end++;
        bool reduces = routine->family == SOLO_REDUCE;
        for (size_t i = start; i < (reduces ? start + 1 : end); i++) {
            if (sequence[i].member != member) continue;
            number expected =
                fold(routine, start, reduces ? end : i + (routine->family == SOLO_INSCAN));
            CHECK(!reduces || *(int64_t *)buffer_at(keys, at) == sequence[start].key);
            CHECK(arithmetic[routine->type].equal(buffer_at(values, at++), &expected));
        }
    }
    return at;
}

static struct buffer input(size_t size)
{
    static const ptrdiff_t strides[] = {1, 1, 3, -2};
    enum layout layout = random_below(LAYOUTS);
    return buffer_make(layout, size, MOST_EACH, strides[random_below(SOLO_COUNT(strides))]);
}

static void try_routine(const struct keyed *routine, shmem_team_t team, int members)
{
    size_t size = arithmetic[routine->type].size, count = 0, runs = SIZE_MAX;
    int member = shmem_team_my_pe(team);
    make_sequence(&arithmetic[routine->type], members);
    struct buffer keys = input(sizeof(int64_t)), values = input(size);
    struct buffer keys_out = buffer_make(PRIVATE, sizeof(int64_t), MOST_EACH, 1),
                  out = buffer_make(random_below(LAYOUTS), size, MOST_EACH, 1);
    for (const struct element *element = sequence; element < sequence + length; element++) {
        if (element->member != member) continue;
        *(int64_t *)buffer_at(keys, count) = element->key;
        memcpy(buffer_at(values, count++), &element->value, size);
    }
    if (team && routine->family == SOLO_REDUCE)
        CHECK(((reducer *)routine->routine)(team, keys_out.data, out.data, &runs, keys.data,
                                            values.data, keys.stride, values.stride, count) == 0);
    else if (team)
        CHECK(((scanner *)routine->routine)(team, out.data, keys.data, values.data, keys.stride,
                                            values.stride, runs = count) == 0);
    /* Slots past the results count as guards. */
    keys_out.count = out.count = check_results(routine, member, keys_out, out);
    CHECK(!team || runs == out.count);
    pair_release((struct pair){out, keys_out});
    pair_release((struct pair){values, keys});
}

CASE(reductions_and_scans_by_key)
{
    CHECK(npes <= MOST_PES);
    for (int shape = 0; shape < TEAM_SHAPES; shape++) {
        shmem_team_t team = team_of_shape(shape);
        EACH(routine, routines) {
            subject = routine->name;
            if (npes <= 8 || random_below(TEAM_SHAPES) == 0)
                try_routine(routine, team, shape == 2 && npes > 1 ? npes / 2 : npes);
        }
        shmem_team_destroy(team);
    }
}
