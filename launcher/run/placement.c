/* Where each PE runs, and where its memory lies. */
#include "run/placement.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static hwloc_topology_t machine;

/* Nodes of memory alone have no CPUs, and two kinds of memory may share theirs. */
static int find_nodes(hwloc_topology_t topology, hwloc_obj_t *nodes)
{
    int count = 0;
    for (hwloc_obj_t node = NULL;
         (node = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_NUMANODE, node));)
        if (!hwloc_bitmap_iszero(node->cpuset) &&
            !(count && hwloc_bitmap_intersects(node->cpuset, nodes[count - 1]->cpuset)))
            nodes[count++] = node;
    return count;
}

static hwloc_obj_type_t core_type(hwloc_topology_t topology)
{
    return hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_CORE) > 0 ? HWLOC_OBJ_CORE : HWLOC_OBJ_PU;
}

static int cores_in(hwloc_topology_t topology, hwloc_const_cpuset_t cpus)
{
    return hwloc_get_nbobjs_inside_cpuset_by_type(topology, cpus, core_type(topology));
}

static hwloc_obj_t last_level_cache(hwloc_topology_t topology, hwloc_const_cpuset_t cpus)
{
    hwloc_obj_t cache = NULL;
    for (hwloc_obj_t above = hwloc_get_obj_covering_cpuset(topology, cpus); above;
         above = above->parent)
        if (hwloc_obj_type_is_dcache(above->type)) cache = above;
    return cache;
}

static hwloc_const_cpuset_t cpus_of_core(hwloc_topology_t topology, hwloc_const_cpuset_t within,
                                         int core)
{
    return hwloc_get_obj_inside_cpuset_by_type(topology, within, core_type(topology),
                                               (unsigned)core)
        ->cpuset;
}

static void place_on_node(hwloc_topology_t topology, const struct hwloc_obj *node,
                          struct place *places, int count, enum binding binding)
{
    int cores = cores_in(topology, node->cpuset);
    for (int i = 0; i < count; i++) {
        hwloc_const_cpuset_t cpus = node->cpuset;
        hwloc_obj_t cache;
        if (cores && binding == BIND_CORE) {
            cpus = cpus_of_core(topology, cpus,
                                count <= cores ? i : solo_block_owner(count, cores, i));
        } else if (cores && binding == BIND_CACHE) {
            cache = last_level_cache(
                topology, cpus_of_core(topology, cpus, solo_block_owner(count, cores, i)));
            if (cache && hwloc_bitmap_isincluded(cache->cpuset, cpus)) cpus = cache->cpuset;
        }
        cache = last_level_cache(topology, cpus);
        places[i] =
            (struct place){cpus, (int)node->os_index, cache ? (int)cache->logical_index : -1};
    }
}

/* Smaller jobs have no tree to follow the caches, or are better left to the kernel. */
static bool fills_the_machine(int npes, int cores) { return npes > 4 && 2 * npes > cores; }

struct place *placement_plan(hwloc_topology_t topology, int npes, enum binding binding)
{
    struct place *places = allocate_zeroed((size_t)npes, sizeof *places);
    hwloc_obj_t *nodes = allocate_zeroed(
        (size_t)hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_NUMANODE), sizeof(hwloc_obj_t));
    int node_count = find_nodes(topology, nodes), all_cores = 0;
    for (int pe = 0; pe < npes; pe++) places[pe] = (struct place){NULL, -1, -1};
    for (int n = 0; n < node_count; n++) all_cores += cores_in(topology, nodes[n]->cpuset);
    if (binding == BIND_DEFAULT)
        binding = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_L3CACHE) > node_count &&
                          fills_the_machine(npes, all_cores)
                      ? BIND_CACHE
                  : node_count > 1 ? BIND_NUMA
                                   : BIND_NONE;
    bool binds = all_cores && binding != BIND_NONE;
    /* Each node takes a block of PEs in proportion to its cores. */
    for (int n = 0, first = 0, cores_so_far = 0; binds && n < node_count; n++) {
        cores_so_far += cores_in(topology, nodes[n]->cpuset);
        int end = (npes * cores_so_far + all_cores - 1) / all_cores;
        place_on_node(topology, nodes[n], places + first, end - first, binding);
        first = end;
    }
    free(nodes);
    return places;
}

static bool machine_is_pretended(void)
{
    return getenv("HWLOC_SYNTHETIC") || getenv("HWLOC_XMLFILE");
}

static void load_machine(void)
{
    /* Plugins and rebinding to each CPU would take twice as long as the rest of a launch. */
    bool hides_plugins = !getenv("HWLOC_PLUGINS_PATH");
    if (hides_plugins) setenv("HWLOC_PLUGINS_PATH", "", 1);
    unsigned long within_mask =
        HWLOC_TOPOLOGY_FLAG_IS_THISSYSTEM | HWLOC_TOPOLOGY_FLAG_RESTRICT_TO_CPUBINDING;
    if (hwloc_topology_init(&machine) ||
        hwloc_topology_set_flags(machine, HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING |
                                              (machine_is_pretended() ? 0 : within_mask)) ||
        hwloc_topology_load(machine))
        quit(STATUS_FAILURE, "cannot read this machine's topology: %s; try -np N --bind-to none",
             strerror(errno));
    if (hides_plugins) unsetenv("HWLOC_PLUGINS_PATH");
}

static bool has_several_nodes(void)
{
    char nodes[256];
    return solo_read_text(nodes, sizeof nodes, "/sys/devices/system/node/online") &&
           strpbrk(nodes, ",-");
}

const struct place *placement_choose(struct options *options)
{
    static struct place *places;
    struct solo_config *config = &options->config;
    config->cpus = solo_usable_cpus();
    if (!config->npes || machine_is_pretended()) load_machine();
    int cores = machine ? hwloc_get_nbobjs_by_type(machine, core_type(machine)) : 0;
    config->cores = machine_is_pretended() ? cores : config->cpus;
    if (!config->npes)
        config->npes = (int)solo_min(solo_min((size_t)cores, (size_t)config->cores), SOLO_MAX_PES);
    /* Reading the topology is slow, so it is skipped where it cannot matter. A core may be two
     * CPUs. */
    bool may_bind =
        options->binding != BIND_DEFAULT
            ? options->binding != BIND_NONE
            : machine_is_pretended() || has_several_nodes() ||
                  (config->cpus > 4 && fills_the_machine(config->npes, config->cpus / 2));
    if (may_bind && !machine) load_machine();
    places = may_bind ? placement_plan(machine, config->npes, options->binding)
                      : allocate_zeroed((size_t)config->npes, sizeof *places);
    for (int pe = 0; pe < config->npes; pe++) {
        if (!may_bind) places[pe] = (struct place){NULL, -1, -1};
        config->spans_numa_nodes |= places[pe].numa_node != places[0].numa_node;
    }
    return places;
}

void placement_report(const struct place *places, int npes)
{
    for (int pe = 0; pe < npes; pe++) {
        char cpus[1024];
        if (places[pe].cpus) hwloc_bitmap_list_snprintf(cpus, sizeof cpus, places[pe].cpus);
        if (places[pe].cpus)
            solo_message("oshrun: PE %d is bound to CPUs %s, with its memory on NUMA node %d", pe,
                         cpus, places[pe].numa_node);
        else solo_message("oshrun: PE %d is not bound", pe);
    }
}

void placement_bind(const struct place *place)
{
    if (place->cpus && hwloc_set_cpubind(machine, place->cpus, 0))
        solo_message("oshrun: warning: cannot bind a PE, so it runs unbound: %s", strerror(errno));
}
