/* Reductions and scans against a serial fold from left to right. */
#include "numbers.h"

#include <math.h>

typedef int on_team(shmem_team_t, void *, const void *, size_t);
typedef void on_set(void *, const void *, int, int, int, int, void *, long *);
enum form { STANDARD, TO_ALL, ORDERED, INSCAN, EXSCAN };

/* Told from the C type, so that a wrong code in the library's own lists shows. */
#define CODE_OF(TYPE)                              \
    _Generic((TYPE)0, float                        \
             : SOLO_FLOAT, double                  \
             : SOLO_DOUBLE, long double            \
             : SOLO_LONG_DOUBLE, float _Complex    \
             : SOLO_COMPLEX_FLOAT, double _Complex \
             : SOLO_COMPLEX_DOUBLE, default        \
             : ((double)(TYPE)-1 < 0 ? SOLO_I8 : SOLO_U8) + __builtin_ctz(sizeof(TYPE)))
#define ROW(NAME, TYPE, code, head, tail, op, form) \
    {#head #NAME #tail, AS(void, head##NAME##tail), CODE_OF(TYPE), op, form},
#define ARITHMETIC(TYPES, head, tail, form) \
    TYPES(ROW, head, _sum##tail, SOLO_SUM, form) TYPES(ROW, head, _prod##tail, SOLO_PROD, form)
#define ORDER(TYPES, tail, form)          \
    ARITHMETIC(TYPES, shmem_, tail, form) \
    TYPES(ROW, shmem_, _min##tail, SOLO_MIN, form) TYPES(ROW, shmem_, _max##tail, SOLO_MAX, form)
#define BITWISE(TYPES, tail, form)                 \
    TYPES(ROW, shmem_, _and##tail, SOLO_AND, form) \
    TYPES(ROW, shmem_, _or##tail, SOLO_OR, form) TYPES(ROW, shmem_, _xor##tail, SOLO_XOR, form)
#define SCANS(TYPES)                                  \
    TYPES(ROW, shmem_, _sum_inscan, SOLO_SUM, INSCAN) \
    TYPES(ROW, shmem_, _sum_exscan, SOLO_SUM, EXSCAN)

static const struct reduction {
    const char *name;
    void *routine;
    enum solo_type type;
    enum solo_operator op;
    enum form form;
} reductions[] = {
    /* clang-format off */
    ORDER(SOLO_RMA_TYPES, _reduce, STANDARD) BITWISE(SOLO_BITWISE_REDUCE_TYPES, _reduce, STANDARD)
    ARITHMETIC(SOLO_COMPLEX_TYPES, shmem_, _reduce, STANDARD)
    SCANS(SOLO_RMA_TYPES) SCANS(SOLO_COMPLEX_TYPES)
    ORDER(SOLO_OLD_INTEGER_TYPES, _to_all, TO_ALL) BITWISE(SOLO_OLD_INTEGER_TYPES, _to_all, TO_ALL)
    ORDER(SOLO_REAL_TYPES, _to_all, TO_ALL) ARITHMETIC(SOLO_COMPLEX_TYPES, shmem_, _to_all, TO_ALL)
    ARITHMETIC(SOLO_REAL_TYPES, shmemx_, _reduce_ordered, ORDERED)
    ARITHMETIC(SOLO_COMPLEX_TYPES, shmemx_, _reduce_ordered, ORDERED)
    /* clang-format on */
};

static void run(const struct reduction *reduction, shmem_team_t team, struct pair pair)
{
    static long psync[SHMEM_SYNC_SIZE];
    static number work[8], untouched[8];
    int size = shmem_team_n_pes(team), start = world_pe(team, 0);
    if (reduction->form != TO_ALL) {
        CHECK(((on_team *)reduction->routine)(team, pair.dest.data, pair.source.data,
                                              pair.dest.count) == 0);
        return;
    }
    ((on_set *)reduction->routine)(pair.dest.data, pair.source.data, (int)pair.dest.count, start,
                                   start, size, work, psync);
    CHECK(memcmp(work->bytes, untouched->bytes, sizeof work) == 0);
}

static void try_reduction(const struct reduction *reduction, shmem_team_t team, int layout,
                          size_t count)
{
    const struct arithmetic *type = &arithmetic[reduction->type];
    bool exact = is_chaotic() && reduction->form < ORDERED;
    int members = reduction->form < INSCAN ? shmem_team_n_pes(team)
                                           : shmem_team_my_pe(team) + (reduction->form == INSCAN);
    struct pair pair = pair_make(layout, type->size, count, count);
    subject = reduction->name;
    for (size_t i = 0; i < count; i++)
        type->make(buffer_at(pair.source, i), i << 12 | (size_t)shmem_team_my_pe(team) % 4096,
                   exact);
    shmem_barrier_all();
    if (team) run(reduction, team, pair);
    /* A PE may overwrite its source as soon as it returns. */
    if (layout != IN_PLACE) memset(pair.source.data, 0xff, count * type->size);
    for (size_t i = 0; team && i < count; i++) {
        number total = {0}, value;
        for (int member = 0; member < members; member++) {
            type->make(member ? &value : &total, i << 12 | (size_t)member, exact);
            if (member) type->apply(reduction->op, &total, &value);
        }
        CHECK(type->equal(buffer_at(pair.dest, i), &total));
    }
    pair_release(pair);
}

CASE(reductions_of_every_type_and_form)
{
    static const size_t lengths[] = {1, 7, 70, 300, 5003};
    shmem_team_t teams[TEAM_SHAPES];
    for (int shape = 0; shape < TEAM_SHAPES; shape++) teams[shape] = team_of_shape(shape);
    for (int pass = 0; pass < (npes > 3 ? 1 : 3); pass++) {
        EACH(reduction, reductions) {
            size_t shape =
                reduction->form == TO_ALL ? 2 * random_below(2) : random_below(TEAM_SHAPES);
            size_t length =
                lengths[random_below(SOLO_COUNT(lengths) - (npes > 8 && random_below(8)))];
            try_reduction(reduction, teams[shape], (int)random_below(IN_PLACE + 1), length);
        }
    }
}

PLAIN_CASE(reductions_and_scans_in_place_at_any_length)
{
    EACH(reduction, reductions) {
        if (reduction->type != SOLO_DOUBLE || reduction->op != SOLO_SUM) continue;
        try_reduction(reduction, SHMEM_TEAM_WORLD, IN_PLACE, 1);
        try_reduction(reduction, SHMEM_TEAM_WORLD, IN_PLACE, 7);
        try_reduction(reduction, SHMEM_TEAM_WORLD, IN_PLACE, 1000003);
    }
}

CASE(extremes_ignore_a_nan_unless_all_are)
{
    enum { COUNT = 40 };
    static double values[COUNT], least[COUNT], most[COUNT];
    for (int i = 1; i < COUNT; i++) values[i] = me == i % npes ? (double)i : NAN;
    values[0] = NAN;
    shmem_double_min_reduce(SHMEM_TEAM_WORLD, least, values, COUNT);
    shmem_double_max_reduce(SHMEM_TEAM_WORLD, most, values, COUNT);
    CHECK(isnan(least[0]) && isnan(most[0]));
    for (int i = 1; i < COUNT; i++) CHECK(least[i] == i && most[i] == i);
}

/* Large terms cancel in pairs, wherever they are dealt, and leave the small ones' sum. */
CASE(an_exact_sum_is_the_same_however_the_values_are_dealt)
{
    enum { COUNT = 6000 };
    for (int shape = 0; shape < TEAM_SHAPES; shape++) {
        shmem_team_t team = team_of_shape(shape);
        struct buffer wide = buffer_make(PRIVATE - shape, sizeof(double), COUNT, 1),
                      narrow = buffer_make(shape, sizeof(float), COUNT, 1);
        size_t mine = 0, dealt_to = (size_t)(shape == 2 && npes > 1 ? npes / 2 : npes);
        for (int i = 0; i < COUNT; i++) {
            if ((int)random_below(dealt_to - (dealt_to > 2)) != shmem_team_my_pe(team)) continue;
            ((double *)wide.data)[mine] = i % 3 == 0 ? 0x1p-1070 : i % 3 == 1 ? 1.7e308 : -1.7e308;
            ((float *)narrow.data)[mine++] = i % 3 == 0 ? 0.25F : i % 3 == 1 ? 3e38F : -3e38F;
        }
        double sum;
        float narrow_sum;
        CHECK(!team || (shmemx_double_sum_exact(team, &sum, mine ? wide.data : NULL, mine) == 0 &&
                        sum == 2000 * 0x1p-1070));
        CHECK(!team || (shmemx_sum_exact(team, &narrow_sum, (float *)narrow.data, mine) == 0 &&
                        narrow_sum == 500));
        buffer_release(narrow);
        buffer_release(wide);
        shmem_team_destroy(team);
    }
}
