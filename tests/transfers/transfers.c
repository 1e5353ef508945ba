/* Counts the cache-line transfers of the real collectives and lock on a modelled machine.
 *
 * Usage: transfers TOPOLOGY [shared]
 *
 * TOPOLOGY is a synthetic one of hwloc's, and gets a PE on each core, placed as oshrun would. With
 * `shared`, they run the algorithms for PEs that share cores. It prints JSON: for each operation,
 * the transfers within a cache, between caches and between nodes, on the critical path and in all.
 */
#include "machine.h"

#include "coll/exchange.h"
#include "coll/reduce.h"
#include "run/placement.h"
#include "sync/lock.h"

#include <jansson.h>

enum {
    HEAP_BYTES = 8 << 10,
    GROUPS_BYTES = 16 << 20,
    WARMING_RUNS = 2 * SOLO_POSTS,
    LOCK_LAPS = 4
};

struct heap {
    _Alignas(SOLO_LINE) long lock;
    _Alignas(SOLO_LINE) union word {
        long whole;
        double real;
    } source, dest[MOST_CORES];
};
_Static_assert(sizeof(struct heap) <= HEAP_BYTES, "it fits");

struct solo_runtime solo = {.print_mark = &(unsigned short){SOLO_NOTHING_PRINTED}};
static struct solo_group groups[MOST_CORES];

static struct heap *heap(void) { return (void *)solo.heap; }

static void enter(int pe)
{
    solo.me = pe;
    solo.heap = solo.heaps + (size_t)pe * HEAP_BYTES;
}

static void join(int pe)
{
    /* One by one, because the table's lock spins in code that the model does not see. */
    machine_compute(1000000L * pe);
    SOLO_ASSERT(solo_group_join(&groups[pe], (struct solo_triplet){0, 1, solo.npes}, 1, 1));
}

static union word run(void (*routine)(const struct solo_collective *), struct solo_routine kind,
                      union word source)
{
    heap()->source = source;
    heap()->dest[0].whole = -1;
    routine(&(struct solo_collective){.call = {&kind},
                                      .group = &groups[solo.me],
                                      .dest = heap()->dest,
                                      .source = &heap()->source,
                                      .count = 1,
                                      .root = solo.npes - 1});
    return heap()->dest[0];
}

static const struct solo_routine on_longs = {"", SOLO_REDUCE, SOLO_I64, sizeof(long), SOLO_SUM};

static void barrier(int pe) { solo_group_sync(&groups[pe]); }

static void broadcast(int pe)
{
    SOLO_ASSERT(run(solo_broadcast, on_longs, (union word){pe}).whole == solo.npes - 1);
}

static void sum_of_longs(int pe)
{
    SOLO_ASSERT(run(solo_reduce, on_longs, (union word){2L * pe}).whole ==
                solo.npes * (solo.npes - 1L));
}

/* Terms whose sum has other bits under almost any other grouping. */
static double term(int pe) { return 1.0 / (pe + 3) * (pe % 3 ? 1 : -1e6); }

static void add_doubles(void (*routine)(const struct solo_collective *), enum solo_family family,
                        int last)
{
    double in_order = 0;
    for (int other = 0; other <= last; other++) in_order += term(other);
    struct solo_routine kind = {"", family, SOLO_DOUBLE, sizeof(double), SOLO_SUM};
    SOLO_ASSERT(run(routine, kind, (union word){.real = term(solo.me)}).real == in_order);
}

static void sum_of_doubles(int pe)
{
    (void)pe, add_doubles(solo_reduce, SOLO_REDUCE, solo.npes - 1);
}
static void scan(int pe) { add_doubles(solo_scan, SOLO_INSCAN, pe); }

static void fcollect(int pe)
{
    run(solo_fcollect, on_longs, (union word){pe});
    for (int other = 0; other < solo.npes; other++) SOLO_ASSERT(heap()->dest[other].whole == other);
}

static struct {
    struct path path, all_transfers;
    int holder;
} turns[MOST_CORES * LOCK_LAPS];

static void take_turns(int pe)
{
    static int taken;
    for (int lap = 0; lap < LOCK_LAPS; lap++) {
        solo_lock_set(&heap()->lock);
        turns[taken].path = machine_now();
        turns[taken].all_transfers = machine_all_transfers();
        turns[taken++].holder = pe;
        machine_compute(500);
        solo_lock_clear(&heap()->lock);
    }
}

static json_t *mean_between(struct path from, struct path to, double times)
{
    json_t *counts = json_array();
    for (int i = 0; i < DISTANCES; i++)
        json_array_append_new(counts, json_real((to.transfers[i] - from.transfers[i]) / times));
    return counts;
}

/* The mean handover in the third lap, when all are queueing. */
static json_t *measure_lock(void)
{
    machine_run(take_turns, enter);
    int first = 2 * solo.npes, last = 3 * solo.npes;
    for (int turn = first; turn < last; turn++)
        SOLO_ASSERT(turns[turn].holder == turns[turn - solo.npes].holder);
    return json_pack(
        "{so so}", "path", mean_between(turns[first].path, turns[last].path, solo.npes), "all",
        mean_between(turns[first].all_transfers, turns[last].all_transfers, solo.npes));
}

static json_t *measure(void (*operation)(int pe))
{
    for (int i = 0; i < WARMING_RUNS; i++) machine_run(operation, enter);
    struct path none = {0}, path = machine_run(operation, enter);
    return json_pack("{so so}", "path", mean_between(none, path, 1), "all",
                     mean_between(none, machine_all_transfers(), 1));
}

static void build(const char *description)
{
    hwloc_topology_t topology;
    if (hwloc_topology_init(&topology) || hwloc_topology_set_synthetic(topology, description) ||
        hwloc_topology_load(topology))
        quit(STATUS_USAGE, "\"%s\" is not a synthetic topology", description);
    int npes = solo.npes = solo_config.npes = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_CORE);
    if (npes < 2 || npes > MOST_CORES)
        quit(STATUS_USAGE, "the model takes 2 to %d cores", MOST_CORES);
    struct place *places = placement_plan(topology, npes, BIND_DEFAULT);
    struct solo_location locations[MOST_CORES];
    for (int pe = 0; pe < npes; pe++)
        locations[pe] = (struct solo_location){places[pe].numa_node, places[pe].cache};
    size_t job_bytes =
        solo_round_up(sizeof(struct solo_job) + (size_t)npes * sizeof(struct solo_pe), 4096);
    char *shared =
        machine_build(locations, npes, job_bytes + GROUPS_BYTES + (size_t)npes * HEAP_BYTES);
    solo.job = (void *)shared;
    solo.groups = shared + job_bytes;
    solo.heaps = solo.groups + (solo.groups_bytes = GROUPS_BYTES);
    solo.heap_bytes = solo.heap_stride = HEAP_BYTES;
    for (int pe = 0; pe < npes; pe++) {
        solo.job->pes[pe].numa_node = places[pe].numa_node;
        solo.job->pes[pe].cache = places[pe].cache;
    }
}

int main(int count, char **arguments)
{
    if (count < 2 || count > 3) quit(STATUS_USAGE, "usage: transfers TOPOLOGY [shared]");
    build(arguments[1]);
    solo_config.cores = count == 3 ? 1 : solo.npes;
    solo.crowded = true; /* so that a waiter idles at once */
    machine_run(join, enter);
    json_t *report = json_object();
    json_object_set_new(report, "barrier", measure(barrier));
    json_object_set_new(report, "broadcast", measure(broadcast));
    json_object_set_new(report, "sum of longs", measure(sum_of_longs));
    json_object_set_new(report, "sum of doubles", measure(sum_of_doubles));
    json_object_set_new(report, "scan", measure(scan));
    json_object_set_new(report, "fcollect", measure(fcollect));
    json_object_set_new(report, "lock", measure_lock());
    json_dumpf(report, stdout, JSON_REAL_PRECISION(4));
    return 0;
}
