#include "../check.h"

extern long limit ANSWERS(limit), total ANSWERS(total);

static void check(int me, int npes)
{
    (void)npes;
    (void)me;
    require(limit == 1000, "limit is not what PE 0 chose");
    require(total == 500500, "total is not the sum of the parts");
}
