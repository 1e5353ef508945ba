/* Runs the programs that predictions are checked on. Each prints its name, and the nanoseconds that
 * its own timer gives. */
#pragma once

#include <shmem.h>
#include <stdio.h>
#include <time.h>

struct timed {
    const char *name;
    void (*run)(void);
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void time_each(const struct timed *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        shmem_barrier_all();
        double start = now();
        rows[i].run();
        shmem_barrier_all();
        if (shmem_my_pe() == 0) printf("%s %.0f\n", rows[i].name, now() - start);
    }
}
