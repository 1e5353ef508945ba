#include "../check.h"

enum { BINS = 16, SAMPLES = 8000 };
extern long counts[BINS] ANSWERS(counts);

static void check(int me, int npes)
{
    long wanted[BINS] = {0};
    for (int i = 0; i < npes * SAMPLES; i++) wanted[(long)i * i % 97 % BINS]++;
    for (int bin = 0; bin < BINS && me == 0; bin++)
        require(counts[bin] == wanted[bin], "a bin has the wrong count");
}
