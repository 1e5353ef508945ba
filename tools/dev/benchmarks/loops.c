/* Pairs of loops, plain and unrolled, for the cost of the race detector. */
#include "harness.h"

#include <shmem.h>

#define UPDATE()                                                   \
    state = state * 6364136223846793005UL + 1442695040888963407UL; \
    shmem_long_atomic_add(&table[(state >> 20) % words], 1, (int)((state >> 52) % pes))

#define UPDATES(name, step, ...)                                                          \
    static void name(long repeats)                                                        \
    {                                                                                     \
        unsigned long state = (unsigned long)me + 1, words = count, pes = (unsigned)npes; \
        long *const table = dest;                                                         \
        for (long i = 0; i < repeats; i += (step)) {                                      \
            __VA_ARGS__;                                                                  \
        }                                                                                 \
        shmem_barrier_all();                                                              \
    }
UPDATES(updates, 1, UPDATE())
UPDATES(updates_unrolled, 4, UPDATE(); UPDATE(); UPDATE(); UPDATE())

#define ADD(offset) to[i + (offset)] = 2 * from[i + (offset)] + to[i + (offset)]
#define SWEEP(name, step, ...)                                     \
    static void name(long repeats)                                 \
    {                                                              \
        double *const to = sums, *const from = terms;              \
        for (size_t words = count; repeats--; shmem_barrier_all()) \
            for (size_t i = 0; i < words; i += (step)) {           \
                __VA_ARGS__;                                       \
            }                                                      \
    }
SWEEP(sweep, 1, ADD(0))
SWEEP(sweep_unrolled, 4, ADD(0); ADD(1); ADD(2); ADD(3))

int main(int argument_count, char **arguments)
{
    static const struct row rows[] = {{"updates", updates},
                                      {"updates_unrolled", updates_unrolled},
                                      {"sweep", sweep},
                                      {"sweep_unrolled", sweep_unrolled}};
    (void)argument_count;
    return run_rows(rows, sizeof rows / sizeof *rows, arguments);
}
