#include "../check.h"

extern long parcels ANSWERS(parcels);

static void check(int me, int npes)
{
    (void)me, (void)npes;
    require(parcels == 3, "not every thread has delivered its parcel");
}
