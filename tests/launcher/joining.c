/* Who may join a job, through which wrappers, and that no stranger is ever signalled. */
#include "support/shell.h"

#include <sys/syscall.h>
#include <unistd.h>

SUITE(joining);

#define STANDALONE "\"$SOURCE\"/tests/programs/standalone/"
#define CLOSING "python3 -c 'import subprocess, sys; exit(subprocess.call(sys.argv[1:], env={}))'"

/* Whatever goes wrong in such a command, it can signal nothing outside itself. */
#define ISOLATED "unshare -rpf --kill-child --mount-proc "
static void skip_without_namespaces(void)
{
    if (shell(ISOLATED "true")) cr_skip_test("PID namespaces are forbidden here");
}

Test(joining, a_pe_that_gives_a_strangers_pid_harms_nobody)
{
    RUN(0,
        "oshcc " STANDALONE "impostor.c -o impostor; sleep 99 & export DECOY=$!\n"
        "for how in './impostor' './impostor 3' './impostor 3; exit $?'; do status_of oshrun -np 2 "
        "sh -c \"$how\" 2>/dev/null; done; ps -o state= -p $DECOY; kill $DECOY");
    PRINTS("status 0\nstatus 3\nstatus 3\nS\n");
}

Test(joining, works_through_wrappers_that_clear_and_close_everything)
{
    static const char *const wrappers[] = {"env -i", CLOSING, "env -u SHMEM_PE",
                                           "env -i /usr/bin/setsid -w"};
    for (size_t i = 0; i < SOLO_COUNT(wrappers); i++) {
        RUN(0, "oshrun -np 3 %s \"$BUILD/tests/scenarios\" hello | sort | xargs", wrappers[i]);
        PRINTS("PE 0 of 3 PE 1 of 3 PE 2 of 3\n");
    }
    RUN(70, "oshrun -np 2 --check env -i \"$BUILD/tests/misuse\" global_by_name");
    RUN(70, "oshrun -np 2 env SHMEM_PE=7 scenarios hello");
    SAYS("the job has no PE 7");
    RUN(70, "oshrun -np 2 sh -c 'scenarios hello; scenarios hello'");
    SAYS("has run a SHMEM program already");
}

Test(joining, works_from_other_namespaces_or_fails_loudly)
{
    skip_if_sanitized();
    skip_without_namespaces();
    RUN(0, ISOLATED
        "bash -ec 'for wrapper in \"unshare -pf\" \"unshare -pfn --mount-proc env -i\"; do "
        "oshrun -np 2 $wrapper $BUILD/tests/scenarios hello; done'");
    EXPECT(times_said("PE 1 of 2\n") == 2);
    RUN(70, ISOLATED "bash -c 'oshrun -np 2 unshare -pf scenarios deadlock_of_threads; exit'");
    SAYS("error: deadlock:");
    RUN(70, ISOLATED "oshrun -np 2 unshare -n " CLOSING " \"$BUILD/tests/scenarios\" hello");
    SAYS("cannot reach its job");
    RUN(70, "unshare -rpf --kill-child oshrun -np 5 scenarios deadlock");
    SAYS("error: deadlock:");
    RUN(0, ISOLATED
        "bash -ec '. $SOURCE/tests/support/functions.bash; oshrun -np 2 setsid -w unshare -pf "
        "scenarios linger >up & await "
        "has_lines 2 up; pgrep -x scenarios >pids; kill -9 $!; await all_in_state Z pids'");
}

FOR_EACH_LINE(joining, an_overwritten_control_block_ends_the_job_with_a_message, "seq 0 3")
{
    only_with_all_or_sanitizers();
    skip_without_namespaces();
    RUN(0, ISOLATED "\"$SOURCE/tests/scripts/overwrite-control-block\" %s | uniq", line->text);
    PRINTS("noticed\n");
}

Test(joining, another_user_can_join_only_by_inheritance)
{
    static const char *const as_nobody = "setpriv --reuid 65534 --regid 65534 --clear-groups";
    skip_if_sanitized();
    if (getuid() != 0) cr_skip_test("only root can become another user");
    RUN(0,
        "chmod 755 .; cp \"$BUILD\"/{libsoloshmem.so.1,tests/scenarios} .; LD_LIBRARY_PATH=$PWD "
        "oshrun -np 2 %s ./scenarios hello",
        as_nobody);
    RUN(70,
        "oshrun -np 1 sh -c 'echo $SOLOSHMEM_JOB; sleep 99' >job & await has_lines 1 job; trap "
        "\"kill $!\" EXIT; LD_LIBRARY_PATH=$PWD SOLOSHMEM_JOB=$(<job) SHMEM_PE=0 %s ./scenarios "
        "hello",
        as_nobody);
    SAYS("belongs to another user");
}

Test(joining, a_deadlock_is_found_for_a_user_in_many_groups)
{
    if (getuid() != 0) cr_skip_test("only root can choose its groups");
    RUN(70, "setpriv --groups $(seq -s, 100000 101000) oshrun -np 5 scenarios deadlock");
}

Test(joining, refused_system_calls_are_done_without)
{
    forbid_system_call(SYS_io_uring_enter);
    forbid_system_call(SYS_fallocate);
    forbid_system_call(SYS_pidfd_open);
    RUN(0, "oshrun -np 2 sh -c 'scenarios fill_memory; true'");
    RUN(3, "oshrun -np 4 sh -c 'setsid -w scenarios exit_early 3; exit'");
}
