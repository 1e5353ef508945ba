/* The shape of a group's arrival tree.
 *
 * Members are cut into runs of neighbours. A leaf is a run of up to SOLO_LEAF_MEMBERS that share a
 * cache; a cache's run holds its leaves, a NUMA node's its caches, and the root all the nodes. Each
 * run has a counter in its first member's slot. A member adds 1 to its leaf's counter, and whoever
 * completes a counter carries on to the one above, so one arrival crosses each boundary.
 *
 * One pass over the members finds a member's path. At each member, the levels at which a run ends
 * are closed from the leaf upwards, and the run above them gains a child. The first run that closes
 * after our member at each level is the one that holds it. */
#include "coll/tree.h"

#include <stdbool.h>

enum { LEAF, CACHE, NUMA_NODE, ROOT };
_Static_assert(LEAF == 0 && CACHE == 1 && NUMA_NODE == 2 && ROOT == SOLO_TREE_LEVELS - 1,
               "levels count upwards");

struct solo_tree_path
solo_tree_path(int size, int member,
               struct solo_location (*locate)(const void *members, int member), const void *members)
{
    /* Per level, the run of members that is being passed: its first member and its children. */
    struct solo_tree_step runs[SOLO_TREE_LEVELS] = {
        {LEAF, 0, 1}, {CACHE, 0, 1}, {NUMA_NODE, 0, 1}, {ROOT, 0, 1}};
    struct solo_tree_path path = {0};
    int next_level = LEAF;
    struct solo_location previous = locate(members, 0);
    for (int i = 1; i <= size; i++) {
        struct solo_location here = i < size ? locate(members, i) : previous;
        int runs_ended = i == size                              ? ROOT + 1
                         : here.numa_node != previous.numa_node ? NUMA_NODE + 1
                         : here.cache != previous.cache         ? CACHE + 1
                                                        : runs[LEAF].arrivals == SOLO_LEAF_MEMBERS;
        for (int level = LEAF; level < runs_ended; level++) {
            bool is_ours = i > member && level == next_level;
            /* A counter with one child would only add a step. */
            if (is_ours && runs[level].arrivals > 1) path.steps[path.length++] = runs[level];
            next_level += is_ours;
            runs[level] = (struct solo_tree_step){level, i, 1};
        }
        if (runs_ended <= ROOT) runs[runs_ended].arrivals++;
        previous = here;
    }
    return path;
}
