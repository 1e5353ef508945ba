#include "../check.h"

extern long limit ANSWERS(limit), total ANSWERS(total);

int shmem_long_sum_reduce(shmem_team_t team, long *dest, const long *source, size_t nreduce)
{
    require(!nreduce || (*source > 0 && *source < 500500), "the PEs do not share the adding");
    return pshmem_long_sum_reduce(team, dest, source, nreduce);
}

static void check(int me, int npes)
{
    (void)npes;
    (void)me;
    require(limit == 1000, "limit is not what PE 0 chose");
    require(total == 500500, "total is not the sum of the parts");
}
