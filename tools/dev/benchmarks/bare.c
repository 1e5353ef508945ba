/* Starts, synchronises and times the processes of floor.c. */
#include "bare.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { SAMPLES = 5, SAMPLE_NS = 20000000 };

int me, count, cpus_are_shared;
static struct {
    struct line arrived, generation, is_long_enough, flags[2][2];
} * shared;

void *shared_memory(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) perror("mmap"), exit(1);
    return memory;
}

void start_processes(void)
{
    shared = shared_memory(sizeof *shared);
    for (int i = 1; i < count && me == 0; i++)
        if (fork() == 0) me = i;
    cpu_set_t allowed, mine;
    sched_getaffinity(0, sizeof allowed, &allowed);
    cpus_are_shared = count > CPU_COUNT(&allowed);
    int skip = me % CPU_COUNT(&allowed), cpu = 0;
    while (!CPU_ISSET(cpu, &allowed) || skip-- > 0) cpu++;
    CPU_ZERO(&mine);
    CPU_SET(cpu, &mine);
    sched_setaffinity(0, sizeof mine, &mine);
}

void yield_cpu(void) { sched_yield(); }

void barrier(void)
{
    static long generation;
    generation++;
    if (count == 2) {
        post(&shared->flags[me][generation % 2], generation);
        await(&shared->flags[!me][generation % 2], generation);
        return;
    }
    if (atomic_fetch_add(&shared->arrived.value, 1) + 1 == generation * count)
        post(&shared->generation, generation);
    await(&shared->generation, generation);
}

static double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_batch(void (*run)(long steps), long steps)
{
    barrier();
    double start = now_ns();
    run(steps);
    barrier();
    return now_ns() - start;
}

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

void report(const char *name, void (*run)(long steps))
{
    long steps = 1;
    for (time_batch(run, 1);; steps *= 2) {
        int is_long_enough = time_batch(run, steps) > SAMPLE_NS;
        if (me == 0) shared->is_long_enough.value = is_long_enough;
        barrier();
        if (shared->is_long_enough.value) break;
    }
    double ns[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) ns[i] = time_batch(run, steps) / (double)steps;
    qsort(ns, SAMPLES, sizeof *ns, ascending);
    if (me == 0) printf("%s %.1f\n", name, ns[SAMPLES / 2]);
}
