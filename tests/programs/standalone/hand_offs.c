/* Two PEs hand a token back and forth, with some work before each put and after it. PE 0 prints the
 * microseconds that its timer gives. Usage: wait|tight|scan LAPS BEFORE AFTER, in steps of work. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BOXES = 64 };
static volatile long boxes[BOXES];
static long scans;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

static void work(long steps)
{
    static volatile unsigned long result;
    unsigned long state = result;
    while (steps--) state = state * state + 12345;
    result = state;
}

static __attribute__((noinline)) int has_mail(int box, long lap) { return boxes[box] >= lap; }

static __attribute__((noinline)) int make_progress(long lap)
{
    int found = 0;
    scans++;
    for (int box = 0; box < BOXES; box++) found |= has_mail(box, lap);
    return found;
}

static void await(char how, long lap)
{
    if (how == 'w') shmem_long_wait_until((long *)&boxes[7], SHMEM_CMP_GE, lap);
    while (how == 't' && boxes[7] < lap) {}
    while (how == 's' && !make_progress(lap)) {}
}

int main(int count, char **arguments)
{
    if (count != 5) return 2;
    long laps = strtol(arguments[2], NULL, 10), before = strtol(arguments[3], NULL, 10),
         after = strtol(arguments[4], NULL, 10);
    shmem_init();
    int me = shmem_my_pe();
    double start = now();
    for (long lap = 1; lap <= laps; lap++) {
        if (me == 1) await(*arguments[1], lap);
        work(before);
        shmem_long_p((long *)&boxes[7], lap, 1 - me);
        work(after);
        if (me == 0) await(*arguments[1], lap);
    }
    if (me == 0) printf("%.0f\n", now() - start);
    shmem_finalize();
    return 0;
}
