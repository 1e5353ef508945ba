/* Placement and arrival trees, on machines that we do not have. */
#include "coll/tree.h"
#include "run/placement.h"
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
    const char *two_caches = "l3:2 core:3 pu:1";
    expect_plan(two_caches, "0-5", 5, BIND_DEFAULT, "0-2@0 0-2@0 0-2@0 3-5@0 3-5@0");
    expect_plan(two_caches, "0-5", 2, BIND_DEFAULT, "any@-1 any@-1");
    expect_plan(two_caches, "0-5", 2, BIND_CACHE, "0-2@0 3-5@0");
}

static struct solo_location locate(const void *places, int member)
{
    const struct place *place = (const struct place *)places + member;
    return (struct solo_location){place->numa_node, place->cache};
}

/* Members arrive in a scrambled order. Only the very last may pass the root. */
static void try_counting(const struct solo_tree *trees, int size)
{
    int arrived[SOLO_MAX_PES] = {0};
    for (int n = 0; n < size; n++) {
        const struct solo_tree *tree = &trees[n * 7919L % size];
        int passed = 0;
        while (passed < tree->depth &&
               ++arrived[tree->runs[passed].name] == tree->runs[passed].parts)
            passed++;
        cr_assert((passed == tree->depth) == (n == size - 1), "arrival %d of %d", n, size);
    }
}

/* Children divide their parent's run in order, and no more edges cross boundaries than must. */
static void try_tree(const struct place *places, int size)
{
    static struct solo_tree trees[SOLO_MAX_PES];
    for (int member = 0; member < size; member++)
        trees[member] = solo_tree_of(member, size, locate, places);
    int spare_node_edges = 0, spare_cache_edges = 0, edges = 0;
    for (int member = 0; member < size; member++) {
        const struct solo_tree *tree = &trees[member];
        bool is_sound = tree->children[0] == member + 1;
        for (int i = 0; i < tree->child_count; i++, edges++)
            is_sound &= trees[tree->children[i]].parent == member &&
                        trees[tree->children[i]].end == tree->children[i + 1];
        cr_assert(is_sound, "member %d of %d", member, size);
        if (!member) continue;
        const struct place *own = &places[member], *parent = &places[tree->parent];
        spare_node_edges +=
            (own->numa_node != parent->numa_node) - (own->numa_node != own[-1].numa_node);
        spare_cache_edges += (own->cache != parent->cache) - (own->cache != own[-1].cache);
    }
    cr_assert(edges == size - 1 && !spare_node_edges && !spare_cache_edges);
    try_counting(trees, size);
}

Test(units, trees_follow_caches_and_nodes)
{
    static const int sizes[] = {5, 16, 17, 33, 64, 160, 1024, SOLO_MAX_PES};
    hwloc_topology_t topology = pretend("pack:2 numa:2 l3:3 core:6 pu:2");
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
