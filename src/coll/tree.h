/* The shape of a group's tree, as a pure function of where its members run. */
#pragma once

#include <stdint.h>

enum {
    SOLO_FAN_IN = 8,           /* among members that share a cache */
    SOLO_BOUNDARY_FAN_IN = 16, /* among caches, or NUMA nodes */
    /* Enough for SOLO_MAX_PES members, however they are spread. */
    SOLO_TREE_DEPTH = 10,
    SOLO_MOST_CHILDREN = 128,
};

struct solo_location {
    int numa_node, cache;
};

/* One member's place. A member heads a run of neighbours, which its children's runs divide. */
struct solo_tree {
    int parent; /* -1 for member 0 */
    int end;    /* of its run */
    int child_count;
    uint16_t children[SOLO_MOST_CHILDREN + 1]; /* ascending, and then `end` */
    /* The runs that hold the member, from the smallest. Each is named by the head of its second
     * part, which names no other. */
    int depth;
    struct solo_tree_run {
        uint16_t name, parts;
    } runs[SOLO_TREE_DEPTH];
};

typedef struct solo_location solo_locator(const void *members, int member);
struct solo_tree solo_tree_of(int member, int size, solo_locator *locate, const void *members);
