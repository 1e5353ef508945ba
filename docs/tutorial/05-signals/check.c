#include "../check.h"

extern long batch[16] ANSWERS(batch);
extern uint64_t arrived ANSWERS(arrived);

static void check(int me, int npes)
{
    (void)npes;
    for (int i = 0; i < 16; i++) require(batch[i] == me + 1, "the batch has missed a stage");
    require((arrived != 0) == (me > 0), "the signal went to the wrong PE");
}
