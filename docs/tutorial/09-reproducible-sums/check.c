#include "../check.h"

extern double total ANSWERS(total);

static void check(int me, int npes)
{
    (void)npes;
    (void)me;
    require(total == 1000, "the small terms were lost to rounding");
}
