/* The exact sum over a group: integer addition, which no order can change. */
#include "arithmetic/accumulator.h"
#include "coll/reduce.h"

_Static_assert(sizeof(struct solo_accumulator) <= SOLO_LEAST_STAGING, "it must fit in an outbox");

void solo_sum_exact(const struct solo_collective *collective)
{
    size_t size = collective->call.routine->size;
    struct solo_accumulator sum = {0};
    solo_accumulate(&sum, collective->source, collective->count, size);
    solo_reduce_small(collective->group, &sum, &sum, sizeof sum / sizeof(int64_t), SOLO_I64,
                      SOLO_SUM);
    solo_accumulator_round(&sum, collective->dest, size);
}
