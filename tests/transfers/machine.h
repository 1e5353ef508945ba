/* A machine of many cores that runs the library's own code, and follows each cache line it moves.
 *
 * The code is built with the compiler's thread instrumentation, whose hooks end here. Each core is
 * a coroutine with a clock, and the earliest runs. Only moving a line takes time:
 *
 *   - A read of a line that the core lacks is a transfer from the nearest core that has it. One
 *     cache sends a line to one reader at a time, each SERVICE_NS after the last.
 *   - A write first waits for the write before it, and for word from the farthest core that has a
 *     copy. It is a transfer too if the writer has none.
 *   - Loads and atomic updates stall the core. Stores and prefetches do not, up to MOST_IN_FLIGHT.
 *
 * A clock carries the transfers on the chain of events that set it. The last to stop has the
 * critical path. */
#pragma once

#include "coll/tree.h"

#include <stddef.h>

enum distance { WITHIN_CACHE, BETWEEN_CACHES, BETWEEN_NODES, DISTANCES };
enum { MOST_CORES = 256, SERVICE_NS = 10, MOST_IN_FLIGHT = 16 };

struct path {
    long ns;
    int transfers[DISTANCES];
};

/* Returns zeroed memory that the cores share. All other memory is private and costs nothing. */
char *machine_build(const struct solo_location *locations, int cores, size_t shared_bytes);
/* Runs `work` on every core from time 0, with the caches as the last run left them. `enter` is
 * called whenever a core is about to go on. */
struct path machine_run(void (*work)(int core), void (*enter)(int core));

struct path machine_now(void);
/* Every transfer of this run so far, on any chain. */
struct path machine_all_transfers(void);
void machine_compute(long ns);
/* Returns once a line that the core holds has been written. */
void machine_idle(void);

void machine_read(const volatile void *address, size_t bytes);
void machine_write(const volatile void *address, size_t bytes);
void machine_update(const volatile void *address);
void machine_prefetch(const volatile void *address);
