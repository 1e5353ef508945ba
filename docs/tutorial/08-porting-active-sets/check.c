#include "../check.h"

extern long highest ANSWERS(highest), heard ANSWERS(heard);

static void check(int me, int npes)
{
    (void)me;
    require(highest == npes - 1, "highest is not the last PE");
    require(heard == 1000 + npes - 1, "heard is not the highest PE's secret");
}
