/* Options and variables, other launchers' included. */
#include "both_loops.h"

LAUNCHER_TEST(other_peoples_scripts_work)
{
    static const char *const ways[] = {
        "-np 3",
        "--np 3",
        "-n 3",
        "-c 3",
        "-np3",
        "--np=3",
        "-N 3",
        "-ppn 4 -n 3",
        "-H localhost:3",
        "--host localhost,127.0.0.1,$(hostname)",
        "--hostfile hosts",
        "--oversubscribe --allow-run-as-root --map-by core --mca btl self -np 3 --"};
    RUN(0, "printf '# mine\\r\\nlocalhost slots=2\\r\\n\\r\\n127.0.0.1\\r\\n' >hosts");
    for (size_t i = 0; i < SOLO_COUNT(ways); i++) {
        RUN(0, "oshrun %s scenarios hello", ways[i]);
        EXPECT(times_said(" of 3\n") == 3);
    }
    RUN(0, "mkdir there; B=b oshrun -np 1 -x A='a a' -x B --wdir there sh -c 'echo $A $B "
           "${PWD##*/} $0' -np");
    PRINTS("a a b there -np\n");
    RUN(0, "oshrun --version; oshrun --help");
    SAYS("OpenSHMEM 1.6");
}

LAUNCHER_TEST(the_default_is_one_pe_per_core)
{
    RUN(0, "HWLOC_SYNTHETIC='core:3 pu:2' oshrun echo");
    PRINTS("\n\n\n");
    RUN(0, "taskset -c $(first_cpu) oshrun echo");
    PRINTS("\n");
}

LAUNCHER_TEST(usage_errors_name_their_cause)
{
    static const char *const errors[][2] = {
        {"", "no program"},
        {"-np", "needs a value"},
        {"-np 0 true", "from 1 to 4096"},
        {"-np 4097 true", "from 1 to 4096"},
        {"-np four true", "\"four\""},
        {"--frobnicate true", "--frobnicate"},
        {"--heap lots true", "\"lots\""},
        {"--timeout -1 true", "seconds"},
        {"-np 2 --stdin 2 true", "PEs 0 to 1"},
        {"--wdir absent true", "absent"},
        {"--bind-to moon true", "none, core, l3cache or numa"},
        {"-H elsewhere.invalid true", "Open MPI or Sandia OpenSHMEM"},
        {"--hostfile absent true", "absent"},
        {"--hostfile /dev/null true", "names no host"},
        {"-np 2 --nodes 3 true", "--nodes 3"},
        {"-np 4 -ppn 2 true", "--nodes 2"},
        {"-np 257 --races true", "256"},
        {"--chaos=x true", "whole number"},
        {"--check=very true", "strict"},
        {"-np 1 true : -np 1 true", "one program"},
        {"--trace absent/t touch ran", "absent/t"},
        {"--report absent/r touch ran", "absent/r"},
        {"--check-json absent/j touch ran", "absent/j"}};
    for (size_t i = 0; i < SOLO_COUNT(errors); i++) {
        RUN(2, "oshrun %s", errors[i][0]);
        SAYS(errors[i][1]);
    }
    RUN(0, "[[ ! -e ran ]]; cp /bin/true mine; status_of oshrun --trace ./mine true; cmp mine "
           "/bin/true");
    SAYS("status 2");
}

LAUNCHER_TEST(the_whole_of_a_stated_heap_can_be_allocated)
{
    static const struct {
        const char *setting;
        size_t bytes;
    } heaps[] = {{"SHMEM_SYMMETRIC_SIZE=3.1M oshrun", 3250586},
                 {"SHMEM_SYMMETRIC_SIZE=.5m oshrun --check", 524288},
                 {"SMA_SYMMETRIC_SIZE=1.5G oshrun", 1610612736},
                 {"SMA_SYMMETRIC_SIZE=1G SHMEM_SYMMETRIC_SIZE=20kk oshrun", 20480},
                 {"SHMEM_SYMMETRIC_SIZE=1k oshrun --heap 2M", 2097152}};
    for (size_t i = 0; i < SOLO_COUNT(heaps); i++) {
        RUN(0, "%s -np 2 scenarios allocate %zu", heaps[i].setting, heaps[i].bytes);
        EXPECT(times_said("allocated\n") == 2);
        RUN(0, "%s -np 2 scenarios allocate %zu", heaps[i].setting, heaps[i].bytes + 65536);
        EXPECT(times_said("null\n") == 2 && times_said("warning:") == 1);
        SAYS("SHMEM_SYMMETRIC_SIZE");
    }
}

LAUNCHER_TEST(variables_are_read_with_or_without_the_launcher)
{
    RUN(2, "SHMEM_SYMMETRIC_SIZE=abc oshrun -np 2 scenarios hello");
    SAYS("SHMEM_SYMMETRIC_SIZE is \"abc\"");
    RUN(0, "SHMEM_SYMMETRIC_SIZE=abc SHMEM_CHECK=very SHMEM_CHAOS=x oshrun -np 2 --heap 1M --check "
           "--chaos=1 scenarios hello");
    RUN(2, "SMA_SYMMETRIC_SIZE=-1 scenarios hello");
    SAYS("SMA_SYMMETRIC_SIZE is \"-1\"");
    RUN(0, "SMA_VERSION= SHMEM_DEBUG=1 oshrun -np 2 scenarios hello; SHMEM_INFO=1 scenarios hello");
    EXPECT(times_said("(OpenSHMEM 1.6)") == 2 && times_said("heap of") == 2 &&
           times_said("heap per PE") == 1);
    SAYS("PE 0 of 1\n");
    RUN(70, "SHMEM_CHECK=1 misuse global_by_name");
    SAYS("/* BUG */");
}

LAUNCHER_TEST(bindings_stay_inside_the_inherited_mask)
{
    RUN(0, "oshrun -np 2 --bind-to none --report-bindings grep Cpus_allowed_list /proc/self/status "
           "| uniq | cmp - <(grep Cpus_allowed_list /proc/self/status)");
    SAYS("PE 1 is not bound");
    RUN(0, "taskset -c $(first_cpu) oshrun -np 3 --bind-to core --report-bindings grep -cP "
           "\"Cpus_allowed_list:\\t$(first_cpu)$\" /proc/self/status");
    EXPECT(times_said("is bound to CPUs") == 3);
}

LAUNCHER_TEST(collectives_work_across_numa_nodes_even_where_mbind_is_refused)
{
    for (int refused = 0; refused < 2; refused++) {
        if (refused) forbid_system_call(SYS_mbind);
        RUN(0, "HWLOC_SYNTHETIC='pack:2 numa:2 l3:2 core:2 pu:2' oshrun -np 19 --bind-to core "
               "--report-bindings conforming exchanges_on_random_active_sets");
        SAYS("PE 18 is bound to CPUs 30-31, with its memory on NUMA node 3");
    }
}
