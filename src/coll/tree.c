/* The shape of a group's tree.
 *
 * The members are a run of neighbours. A run is cut into parts at the widest boundaries within it:
 * between NUMA nodes, else between caches, else between members. If that makes too many, neighbours
 * are joined evenly. Each part is a run again. The first member of a run heads it, and the heads of
 * its other parts are that member's children. So one edge crosses each boundary, and a fold along
 * the edges keeps the members' order. */
#include "coll/tree.h"

#include "base/platform.h"

#include <string.h>

enum boundary { MEMBERS, CACHES, NUMA_NODES };
_Static_assert(MEMBERS < CACHES && CACHES < NUMA_NODES, "wider boundaries are greater");

struct layout {
    solo_locator *locate;
    const void *members;
};

static enum boundary boundary_before(struct layout layout, int member)
{
    struct solo_location left = layout.locate(layout.members, member - 1),
                         right = layout.locate(layout.members, member);
    return left.numa_node != right.numa_node ? NUMA_NODES
           : left.cache != right.cache       ? CACHES
                                             : MEMBERS;
}

/* Writes the head of each part, and then `end`. Returns how many parts there are. */
static int cut(struct layout layout, int first, int end, int *heads)
{
    enum boundary widest = MEMBERS;
    int pieces = 1;
    for (int member = first + 1; member < end; member++) {
        enum boundary boundary = boundary_before(layout, member);
        if (boundary > widest) widest = boundary, pieces = 1;
        pieces += boundary == widest;
    }
    int most = widest == MEMBERS ? SOLO_FAN_IN : SOLO_BOUNDARY_FAN_IN;
    int parts = pieces <= most ? pieces : (int)solo_min((pieces + most - 1) / most, most);
    heads[0] = first;
    for (int member = first + 1, piece = 0; member < end; member++) {
        if (boundary_before(layout, member) != widest) continue;
        int before = piece * parts / pieces, part = ++piece * parts / pieces;
        if (part != before) heads[part] = member;
    }
    heads[parts] = end;
    return parts;
}

struct solo_tree solo_tree_of(int member, int size, solo_locator *locate, const void *members)
{
    struct solo_tree tree = {.parent = -1, .end = size};
    for (int first = 0, end = size; end - first > 1;) {
        int heads[SOLO_BOUNDARY_FAN_IN + 1] = {0}, mine = 0;
        int parts = cut((struct layout){locate, members}, first, end, heads);
        while (heads[mine + 1] <= member) mine++;
        SOLO_ASSERT(tree.depth < SOLO_TREE_DEPTH && tree.child_count + parts <= SOLO_MOST_CHILDREN);
        memmove(tree.runs + 1, tree.runs, (size_t)tree.depth++ * sizeof *tree.runs);
        tree.runs[0] = (struct solo_tree_run){(uint16_t)heads[1], (uint16_t)parts};
        if (member == first) {
            memmove(tree.children + parts - 1, tree.children,
                    (size_t)tree.child_count * sizeof *tree.children);
            for (int part = 1; part < parts; part++)
                tree.children[part - 1] = (uint16_t)heads[part];
            tree.child_count += parts - 1;
        } else if (member == heads[mine]) {
            tree.parent = first;
            tree.end = heads[mine + 1];
        }
        first = heads[mine];
        end = heads[mine + 1];
    }
    tree.children[tree.child_count] = (uint16_t)tree.end;
    return tree;
}
