/* The shape of a group's arrival tree, as a pure function of where its members run. */
#pragma once

/* Members arrive at a leaf, then per cache, per NUMA node, and at the root. */
enum { SOLO_TREE_LEVELS = 4, SOLO_LEAF_MEMBERS = 16 };

struct solo_location {
    int numa_node, cache;
};

/* The counters on one member's way to the root. Each lies with the first member beneath it. */
struct solo_tree_path {
    int length;
    struct solo_tree_step {
        int level, owner, arrivals;
    } steps[SOLO_TREE_LEVELS];
};

struct solo_tree_path solo_tree_path(int size, int member,
                                     struct solo_location (*locate)(const void *members,
                                                                    int member),
                                     const void *members);
