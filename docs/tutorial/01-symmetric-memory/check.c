#include "../check.h"

extern int inbox ANSWERS(inbox);

static void check(int me, int npes)
{
    require(inbox == (me + npes - 1) % npes, "the greeting is not from the left");
}
