/* Processes on bare shared memory, with no library in between: their start, and their barrier. */
#pragma once

#include <stdatomic.h>
#include <stddef.h>

enum { MAX_PROCESSES = 64, MIB = 1 << 20 };

struct line {
    _Alignas(128) atomic_long value;
    double payload;
};

extern int me, count, cpus_are_shared;

/* Only before start_processes. */
void *shared_memory(size_t bytes);
/* Forks, and pins each process. */
void start_processes(void);
/* Prints "name nanoseconds" for one step. */
void report(const char *name, void (*run)(long steps));

void yield_cpu(void);
void barrier(void);

/* Waiters spin while each has a CPU of its own, and yield when they share CPUs. */
static inline void await(const struct line *line, long value)
{
    while (atomic_load_explicit(&line->value, memory_order_acquire) < value) {
        if (cpus_are_shared) yield_cpu();
#if defined(__x86_64__)
        else __builtin_ia32_pause();
#endif
    }
}

static inline void post(struct line *line, long value)
{
    atomic_store_explicit(&line->value, value, memory_order_release);
}
