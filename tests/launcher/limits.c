/* Large jobs and cramped machines: each works, or fails with a message that names the cause. */
#include "both_loops.h"

#include <unistd.h>

LAUNCHER_TEST(a_thousand_pes_need_no_setting)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "ulimit -Sn 1024; oshrun -np 1024 scenarios hello 2>err | sort -u | wc -l; cat err; "
           "oshrun -np 1 sh -c 'ulimit -n'");
    PRINTS("1024\n1024\n");
}

LAUNCHER_TEST(a_pe_that_says_hello_has_little_private_memory)
{
    skip_if_sanitized();
    RUN(0, "oshrun -np 16 scenarios private_memory");
}

LAUNCHER_TEST(the_jobs_memory_has_no_name_and_is_closed_to_others)
{
    RUN(0, "umask 0; oshrun -np 1 scenarios job_file");
    PRINTS("mode 600, 0 names\n");
}

LAUNCHER_TEST(any_dev_shm_will_do)
{
    static const char *const mounts[] = {"-o size=64m none /dev/shm",
                                         "-o size=4k none /dev/shm; fallocate -l 4k /dev/shm/full",
                                         "-o ro none /dev/shm", "none /dev; touch /dev/null"};
    if (shell("unshare -rm mount -t tmpfs none /dev/shm"))
        cr_skip_test("mount namespaces are forbidden here");
    for (size_t i = 0; i < SOLO_COUNT(mounts); i++)
        RUN(0, "unshare -rm sh -ec 'mount -t tmpfs %s; oshrun -np 2 scenarios fill_memory'",
            mounts[i]);
}

LAUNCHER_TEST(limits_on_memory_and_files_shrink_the_heap_or_are_named)
{
    skip_if_sanitized();
    RUN(0, "ulimit -v 500000; oshrun -np 4 scenarios allocate 1000000");
    EXPECT(times_said("allocated") == 4);
    RUN(70, "ulimit -v 500000; oshrun -np 4 --heap 1G scenarios hello");
    EXPECT(times_said("`ulimit -v`") == 1);
    RUN(0, "ulimit -f 200000; oshrun -np 4 scenarios allocate 1000000");
    EXPECT(times_said("allocated") == 4);
    RUN(1, "ulimit -f 10; oshrun -np 4 scenarios hello");
    SAYS("`ulimit -f`");
    RUN(1, "ulimit -n 20; oshrun -np 40 scenarios hello");
    SAYS("`ulimit -n`");
}

LAUNCHER_TEST(an_ordinary_user_can_run_a_job_and_hears_of_the_process_limit)
{
    skip_if_sanitized();
    /* Root has no such limit, and a user that nothing else runs as has a known count. */
    if (getuid() != 0) cr_skip_test("only root can become a fresh user");
    RUN(0, "chmod 755 .; cp \"$BUILD\"/{oshrun,libsoloshmem.so.1,tests/scenarios} .");
    struct solo_phrase as_user = solo_phrase(
        "LD_LIBRARY_PATH=$PWD setpriv --reuid %d --regid 65534 --clear-groups prlimit --nproc=10",
        5000000 + getpid());
    RUN(0, "%s ./oshrun -np 4 ./scenarios hello", as_user.text);
    RUN(1, "%s ./oshrun -np 20 ./scenarios hello", as_user.text);
    SAYS("of 20: the limit on processes");
    RUN(1, "pgrep -U %d", 5000000 + getpid());
}

LAUNCHER_TEST(different_executables_or_releases_are_refused)
{
    RUN(70, "oshrun -np 2 sh -c '[ $SHMEM_PE = 0 ] && exec scenarios hello; exec conforming "
            "signals_alone'");
    SAYS("PE 1 runs a different executable");
    RUN(70, "sed 's/SoloSHMEM " SOLO_VERSION "/SoloSHMEM 0.0.0/' \"$BUILD/oshrun\" >older; chmod "
            "+x older; ./older -np 2 scenarios hello");
    SAYS("oshrun is from SoloSHMEM 0.0.0");
}
