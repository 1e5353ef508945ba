/* Prints the bits that the extensions give for awkward values, on any OpenSHMEM library. */
#include <math.h>
#include <shmem.h>
#include <shmemx.h>
#include <stdio.h>
#include <string.h>

enum { MOST = 3000 };
static int me;
static shmem_team_t team;
static unsigned long long state;

static unsigned long long next(void)
{
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return state >> 11;
}

/* Made with no rounding, so that the compiler's flags cannot change it. */
static double awkward(int has_specials)
{
    static const double specials[] = {NAN, INFINITY, -INFINITY, -0.0, 5e-324, 1.7e308};
    if (has_specials && next() % 16 == 0) return specials[next() % 6];
    double digits = (double)next();
    int exponent = (int)(next() % 24) - 64;
    return ldexp(next() % 2 ? digits : -digits, exponent);
}

static void show(const char *name, int round, int status, const void *data, size_t bytes)
{
    unsigned long long hash = 0;
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ ((const unsigned char *)data)[i]) * 1099511628211ULL + 1;
    printf("%s %d on PE %d: %d, %zu bytes, %llx\n", name, round, me, status, bytes, hash);
    fflush(stdout);
}

#define ORDERED(TYPE, PART, verb)                                              \
    do {                                                                       \
        static TYPE source[MOST], dest[MOST];                                  \
        size_t count = round == 0 ? 1 : round == 1 ? 0 : MOST - (size_t)round; \
        TYPE *out = round % 2 ? source : dest;                                 \
        for (size_t i = 0; i * sizeof(PART) < count * sizeof(TYPE); i++)       \
            ((PART *)source)[i] = (PART)awkward(round > 3);                    \
        shmem_barrier_all();                                                   \
        int status = shmemx_##verb##_reduce_ordered(team, out, source, count); \
        show(#TYPE " " #verb, round, status, out, count * sizeof(TYPE));       \
    } while (0)

#define EXACT(TYPE)                                                              \
    do {                                                                         \
        TYPE values[MOST], total;                                                \
        size_t count = (me + round) % 3 ? next() % MOST : 0;                     \
        for (size_t i = 0; i < count; i++) values[i] = (TYPE)awkward(round > 4); \
        int status = shmemx_sum_exact(team, &total, values, count);              \
        show(#TYPE " exact", round, status, &total, sizeof total);               \
    } while (0)

#define RUNS(verb)                                                                                \
    status = shmemx_##verb##_reduce_by_key(team, keys_out, out, &runs, keys, last, 1, -1, count); \
    show(#verb " by key", round, status, out, runs * sizeof *out);                                \
    show(#verb " keys", round, status, keys_out, runs * sizeof *keys_out)
#define SCAN(verb)                                                            \
    status = shmemx_sum_##verb##_by_key(team, out, keys, last, 1, -1, count); \
    show(#verb, round, status, out, count * sizeof *out)
/* Runs span members, and some members are empty or hold a single run. */
#define KEYED(TYPE, value)                                                \
    do {                                                                  \
        static TYPE values[64], out[64];                                  \
        const TYPE *last = &values[63];                                   \
        int64_t keys[64], keys_out[64];                                   \
        size_t runs, count = (me + round) % 4 == 1 ? 0 : 1 + next() % 64; \
        int status;                                                       \
        for (size_t i = 0; i < 64; i++) {                                 \
            keys[i] = me % 2 == round % 2 && next() % 8 == 0;             \
            values[i] = (TYPE)(value);                                    \
        }                                                                 \
        RUNS(sum);                                                        \
        RUNS(prod);                                                       \
        RUNS(min);                                                        \
        RUNS(max);                                                        \
        SCAN(inscan);                                                     \
        SCAN(exscan);                                                     \
    } while (0)

static void try_ordered(int round)
{
    ORDERED(float, float, sum);
    ORDERED(double, double, sum);
    ORDERED(double, double, prod);
    ORDERED(long double, long double, sum);
    ORDERED(double _Complex, double, sum);
    ORDERED(double _Complex, double, prod);
    ORDERED(float _Complex, float, prod);
}

static void try_exact_and_keyed(int round)
{
    EXACT(float);
    EXACT(double);
    KEYED(float, awkward(round > 3));
    KEYED(double, awkward(round > 3));
    KEYED(long double, awkward(round > 3));
    KEYED(signed char, next() % 256 - 128);
    KEYED(unsigned long, next());
}

int main(void)
{
    shmem_init();
    me = shmem_my_pe();
    state = (unsigned long long)me + 1;
    team = SHMEM_TEAM_WORLD;
#ifdef REVERSED
    shmem_team_split_strided(team, shmem_n_pes() - 1, -1, shmem_n_pes(), NULL, 0, &team);
#endif
    for (int round = 0; round < 6; round++) {
        try_ordered(round);
        try_exact_and_keyed(round);
    }
    shmem_finalize();
    return 0;
}
