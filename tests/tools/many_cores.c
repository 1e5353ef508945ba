/* The algorithms for many cores: their modelled transfers, and their results on real processes. */
#include "support/shell.h"

SUITE(many_cores);

enum { WITHIN_CACHE, BETWEEN_CACHES, BETWEEN_NODES, ANYWHERE };

static void model(int nodes, int caches, int cores, const char *mode)
{
    skip_if_sanitized();
    RUN(0, "transfers 'pack:%d numa:1 l3:%d core:%d pu:1' %s >counts.json; cat counts.json", nodes,
        caches, cores, mode);
}

static double counted(const char *operation, const char *where, int distance)
{
    json_t *counts = json_object_get(json_object_get(read_json("counts.json"), operation), where);
    EXPECT(json_array_size(counts) == ANYWHERE);
    double sum = 0;
    for (int i = 0; i < ANYWHERE; i++)
        if (distance == i || distance == ANYWHERE)
            sum += json_number_value(json_array_get(counts, (size_t)i));
    return sum;
}

Test(many_cores, the_model_counts_what_can_be_counted_by_hand)
{
    model(2, 1, 1, "");
    EXPECT(counted("barrier", "path", BETWEEN_NODES) == 1 &&
           counted("barrier", "all", ANYWHERE) == 2);
    /* Eight updates of one counter follow one another, and one of them may find it at hand. */
    model(1, 1, 8, "shared");
    EXPECT(counted("barrier", "path", WITHIN_CACHE) >= 8 &&
           counted("barrier", "all", ANYWHERE) <= 16);
    /* One PE reads every post, and every waiter reads the lock's word. */
    model(2, 4, 8, "shared");
    EXPECT(counted("scan", "path", ANYWHERE) > 64 && counted("lock", "all", ANYWHERE) > 64);
}

FOR_EACH_LINE(many_cores, paths_are_short_and_boundaries_are_crossed_once_each_way,
              "printf '%s\\n' '1 1 8' '1 2 6' '1 8 8' '2 4 8' '2 8 6' '2 8 8' '4 4 8' '2 1 64'")
{
    char *rest = line->text;
    int nodes = (int)strtol(rest, &rest, 10), caches = (int)strtol(rest, &rest, 10),
        cores = (int)strtol(rest, &rest, 10);
    int log2_of_pes = 32 - __builtin_clz((unsigned)(nodes * caches * cores - 1));
    model(nodes, caches, cores, "");
    static const char *const in_one_line[] = {"barrier", "broadcast", "sum of longs"},
                             *const in_several[] = {"sum of doubles", "scan", "fcollect"};
    for (size_t i = 0; i < 3; i++) {
        EXPECT(counted(in_one_line[i], "all", BETWEEN_NODES) == 2 * (nodes - 1));
        EXPECT(counted(in_one_line[i], "all", BETWEEN_CACHES) == 2 * nodes * (caches - 1));
        EXPECT(counted(in_one_line[i], "all", WITHIN_CACHE) == 2 * nodes * caches * (cores - 1));
        EXPECT(counted(in_one_line[i], "path", ANYWHERE) <= log2_of_pes + 2);
        EXPECT(counted(in_several[i], "path", ANYWHERE) <= 2 * log2_of_pes);
    }
    EXPECT(counted("lock", "path", ANYWHERE) <= 3 && counted("lock", "all", ANYWHERE) <= 10);
}

#define MANY_CORES "HWLOC_SYNTHETIC='pack:2 numa:1 l3:2 core:10 pu:1' oshrun --timeout 200"

FOR_EACH_LINE(many_cores, leave_conforming_programs_right,
              "conforming --list | sed -n 's/ any//p' | xargs -n 3")
{
    only_with_all();
    RUN(0,
        "for name in %s; do for n in 5 37; do echo $name; " MANY_CORES
        " -np $n conforming $name; done; " MANY_CORES " -np 6 --check conforming $name; done",
        line->text);
}

Test(many_cores, a_missing_member_is_named_and_stragglers_miss_nothing)
{
    RUN(0, "for name in stragglers_hear_every_broadcast tickets_wrap_round; do " MANY_CORES
           " -np 7 scenarios $name; done");
    RUN(70, "oshcc \"$SOURCE/tests/mistakes/deadlock-barrier-missing-on-one-pe.c\" -o "
            "stuck; " MANY_CORES " -np 9 ./stuck");
    SAYS("error: deadlock");
}
