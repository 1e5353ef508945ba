/* After Knuth (1975), a branch that has not been run is taken to lead to as many runs as the rest
 * of its parent's run does. Sleep sets make it fewer, by a ratio that the other branches show. A
 * branch departs later than its parent, so the latest are reckoned first. */
#include "search/estimate.h"

#include <stdlib.h>

struct entry {
    uint32_t index, number;
};

static int latest_first(const void *left, const void *right)
{
    const struct entry *a = left, *b = right;
    if (a->index != b->index) return (a->index < b->index) - (a->index > b->index);
    return (a->number < b->number) - (a->number > b->number);
}

double solo_estimate_runs(const struct solo_branches *branches)
{
    uint32_t count = branches->count;
    struct entry *entries = calloc(count + 1, sizeof *entries);
    double *sizes = calloc(count + 1, sizeof *sizes);
    double ratios = 1, weights = 1;
    for (uint32_t number = 1; entries && number <= count; number++)
        entries[number - 1] = (struct entry){branches->list[number].departure.index, number};
    if (entries) qsort(entries, count, sizeof *entries, latest_first);
    for (uint32_t i = 0; entries && sizes && i < count; i++) {
        const struct solo_branch *branch = &branches->list[entries[i].number];
        if (branch->parent > count) continue;
        double rest = 1 + sizes[branch->parent];
        double size =
            branch->has_run ? 1 + sizes[entries[i].number] : solo_most(1, rest * ratios / weights);
        if (branch->has_run) {
            ratios += size;
            weights += rest;
        }
        sizes[branch->parent] += size;
    }
    double total = sizes ? sizes[0] : 0;
    free(entries);
    free(sizes);
    return total;
}
