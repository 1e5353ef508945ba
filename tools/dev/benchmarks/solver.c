/* Loops of a solver over symmetric arrays that no other PE touches, for the cost of the race
 * detector. A repeat is one pass over `count` words, and a barrier. */
#include "harness.h"

#include <shmem.h>

#define PASSES(name, ...)                                                      \
    static void name(long repeats)                                             \
    {                                                                          \
        double *const to = sums, *const from = terms;                          \
        for (size_t words = count; repeats--; shmem_barrier_all()) __VA_ARGS__ \
    }

enum { SIDE = 5, BLOCK = SIDE * SIDE, ROW = 64, STRIDE = 3 };

#define MIX(row, other)                                                 \
    for (int column = 0; column < SIDE; column++)                       \
    block[SIDE * (row) + column] = block[SIDE * (row) + column] * 0.5 + \
                                   block[SIDE * (other) + column] * block[SIDE * column + (row)]

__attribute__((noinline)) static void mix(double *block)
{
    MIX(1, 0);
    MIX(2, 0);
    MIX(3, 1);
    MIX(4, 1);
    MIX(0, 2);
    MIX(1, 3);
    MIX(2, 4);
    MIX(3, 4);
}

PASSES(blocks, {
    for (size_t i = 0; i + BLOCK <= words; i += BLOCK) mix(&to[i]), mix(&from[i]);
})
PASSES(strided, {
    for (size_t first = 0; first < STRIDE; first++)
        for (size_t i = first; i < words; i += STRIDE) to[i] += from[i];
})
PASSES(indirect, {
    for (size_t i = 0; i < words; i++) to[i] += from[i * 2654435761U % words];
})
PASSES(columns, {
    for (size_t column = 1; column + 1 < ROW; column++)
        for (size_t i = ROW + column; i + ROW < words; i += ROW)
            to[i] = from[i - 1] + from[i + 1] + from[i - ROW] + from[i + ROW];
})

int main(int argument_count, char **arguments)
{
    static const struct row rows[] = {
        {"blocks", blocks}, {"strided", strided}, {"indirect", indirect}, {"columns", columns}};
    (void)argument_count;
    return run_rows(rows, sizeof rows / sizeof *rows, arguments);
}
