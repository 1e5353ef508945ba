/* Where each PE runs, and where its memory lies. */
#pragma once

#include "options/options.h"

#include <hwloc.h>

struct place {
    hwloc_const_cpuset_t cpus; /* NULL if the PE is not bound; the topology owns it */
    int numa_node, cache;      /* -1 where the PE may move between several */
};

/* A pure function of the topology. The caller frees the array. */
struct place *placement_plan(hwloc_topology_t topology, int npes, enum binding binding);

/* Settles the number of PEs, and plans for this machine, within the inherited CPU mask. */
const struct place *placement_choose(struct options *options);
void placement_report(const struct place *places, int npes);
/* Binds the calling process. */
void placement_bind(const struct place *place);
