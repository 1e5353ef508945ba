#include "../check.h"

extern long visits ANSWERS(visits), product ANSWERS(product);

static void check(int me, int npes)
{
    require(me != 0 || visits == npes, "a visit was lost");
    require(me != 0 || product == 1L << npes, "a doubling was lost");
}
