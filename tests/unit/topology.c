/* Placement and arrival trees, on machines that we do not have. */
#include "coll/tree.h"
#include "spawn/placement.h"
#include "support/shell.h"

static hwloc_topology_t pretend(const char *description)
{
    hwloc_topology_t topology;
    cr_assert(!hwloc_topology_init(&topology) &&
              !hwloc_topology_set_synthetic(topology, description) &&
              !hwloc_topology_load(topology));
    return topology;
}

/* `expected` has "CPUs@node" for each PE. */
static void expect_plan(const char *machine, const char *mask, int npes, enum binding binding,
                        const char *expected)
{
    hwloc_topology_t topology = pretend(machine);
    hwloc_bitmap_t allowed = hwloc_bitmap_alloc();
    cr_assert(!hwloc_bitmap_list_sscanf(allowed, mask) &&
              !hwloc_topology_restrict(topology, allowed, 0));
    struct place *places = placement_plan(topology, npes, binding);
    struct solo_phrase plan = {""};
    for (int pe = 0; pe < npes; pe++) {
        char cpus[32] = "any";
        if (places[pe].cpus) hwloc_bitmap_list_snprintf(cpus, sizeof cpus, places[pe].cpus);
        plan = solo_phrase("%s%s%s@%d", plan.text, pe ? " " : "", cpus, places[pe].numa_node);
    }
    cr_expect_str_eq(plan.text, expected);
    free(places);
    hwloc_bitmap_free(allowed);
    hwloc_topology_destroy(topology);
}

Test(units, placement_plans)
{
    const char *smt = "core:4 pu:2", *two_sockets = "pack:2 numa:1 core:2 pu:2",
               *four_nodes = "pack:2 numa:2 core:2 pu:1";
    expect_plan(smt, "0-7", 2, BIND_DEFAULT, "any@-1 any@-1");
    expect_plan(smt, "0-7", 3, BIND_CORE, "0-1@0 2-3@0 4-5@0");
    expect_plan(smt, "3-5", 4, BIND_CORE, "3@0 3@0 4-5@0 4-5@0");
    expect_plan(two_sockets, "0-7", 5, BIND_DEFAULT, "0-3@0 0-3@0 0-3@0 4-7@1 4-7@1");
    expect_plan(two_sockets, "0-7", 2, BIND_NONE, "any@-1 any@-1");
    expect_plan(two_sockets, "4-7", 2, BIND_DEFAULT, "any@-1 any@-1");
    expect_plan(two_sockets, "2-7", 3, BIND_NUMA, "2-3@0 4-7@1 4-7@1");
    expect_plan(four_nodes, "0-7", 4, BIND_DEFAULT, "0-1@0 2-3@1 4-5@2 6-7@3");
    expect_plan(four_nodes, "0-7", 2, BIND_CORE, "0@0 4@2");
}

static struct solo_location locate(const void *places, int member)
{
    const struct place *place = (const struct place *)places + member;
    return (struct solo_location){place->numa_node, place->cache};
}

/* Members arrive in a scrambled order. Only the very last may pass the root. */
static void try_tree(const struct place *places, int size)
{
    static int arrived[SOLO_MAX_PES][SOLO_TREE_LEVELS];
    memset(arrived, 0, sizeof arrived);
    for (int n = 0; n < size; n++) {
        int member = (int)((n * 7919L) % size), passed = 0;
        struct solo_tree_path path = solo_tree_path(size, member, locate, places);
        for (const struct solo_tree_step *step = path.steps; passed < path.length;
             step++, passed++) {
            cr_assert(step->level > 2 || places[step->owner].numa_node == places[member].numa_node);
            cr_assert(step->level > 1 || places[step->owner].cache == places[member].cache);
            cr_assert(step->level > 0 || step->arrivals <= SOLO_LEAF_MEMBERS);
            if (++arrived[step->owner][step->level] != step->arrivals) break;
        }
        cr_assert((passed == path.length) == (n == size - 1), "arrival %d of %d", n, size);
    }
}

Test(units, arrival_trees_follow_caches_and_nodes)
{
    static const int sizes[] = {5, 16, 17, 33, 64, 160, 1024};
    hwloc_topology_t topology = pretend("pack:2 numa:2 l3:2 core:8 pu:2");
    for (size_t i = 0; i < 3 * SOLO_COUNT(sizes); i++) {
        struct place *places = placement_plan(topology, sizes[i / 3],
                                              i % 3 == 0   ? BIND_NONE
                                              : i % 3 == 1 ? BIND_NUMA
                                                           : BIND_CORE);
        try_tree(places, sizes[i / 3]);
        free(places);
    }
    hwloc_topology_destroy(topology);
}
