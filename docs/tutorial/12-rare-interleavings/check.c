#include "../check.h"

extern long seats ANSWERS(seats), sold ANSWERS(sold);

static void check(int me, int npes)
{
    (void)npes;
    if (me != 0) return;
    require(seats >= 0 && sold <= 5, "more seats were sold than there are");
    require(sold >= 4 && seats + sold == 5, "seats that were wanted went unsold");
}
