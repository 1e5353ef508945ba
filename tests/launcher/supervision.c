/* How jobs end: failures, deadlocks, signals and time-outs. */
#include "both_loops.h"

SUITE(launcher_on_io_uring);
SUITE(launcher_on_poll);

Test(launcher_on_io_uring, has_a_ring_where_the_kernel_allows_one)
{
    if (shell("python3 -c 'import ctypes as c; exit(c.CDLL(None).syscall(%d, 1, bytes(120)) < 0)'",
              SYS_io_uring_setup))
        cr_skip_test("io_uring is forbidden here");
    RUN(0, "oshrun -np 1 sh -c 'until ls -l /proc/$PPID/fd | grep io_uring; do sleep 0.01; done'");
}

BOTH_LOOPS_TEST(a_failing_pe_ends_the_job_with_its_status)
{
    RUN(3, "oshrun -np 4 scenarios exit_early 3");
    PRINTS("oshrun: PE 2 exited with status 3\n");
    RUN(137, "oshrun -np 3 sh -c '[ $SHMEM_PE = 1 ] && kill -9 $$; sleep 100'");
    SAYS("PE 1 was killed by signal 9");
}

BOTH_LOOPS_TEST(a_crash_is_traced_to_its_line_and_loses_no_output)
{
    skip_if_sanitized();
    RUN(139, "oshrun -np 4 scenarios crash");
    EXPECT(times_said("got this far") == 4 && times_said("PE 2 was killed by signal 11") == 1);
    SAYS("/* the crash */");
    SAYS("/* the call */");
}

LAUNCHER_TEST(a_failure_after_finalize_lets_the_others_finish)
{
    RUN(5, "oshrun -np 3 scenarios fail_after_finalize");
    SAYS("PE 1 exited with status 5\n");
    EXPECT(times_said("finished") == 2);
}

LAUNCHER_TEST(a_program_that_cannot_run_has_the_shells_status)
{
    RUN(127, "oshrun -np 2 ./absent");
    SAYS("cannot run ./absent");
    RUN(126, "touch plain.c; oshrun -np 2 ./plain.c");
    SAYS("compile it with oshcc");
    RUN(126, "oshrun -np 2 /tmp");
    RUN(127, "echo '#!/absent' >script; chmod +x script; oshrun -np 4 ./script");
    EXPECT(times_said("interpreter") == 1);
}

LAUNCHER_TEST(a_deadlock_says_what_each_pe_waits_for)
{
    RUN(70, "oshrun -np 5 scenarios deadlock");
    EXPECT(times_said("error: deadlock:") == 1);
    SAYS("PE 0 waits in shmem_long_wait_until until 'flag' >= 7; it is 2");
    SAYS("PEs 1-2 wait in shmem_barrier_all for SHMEM_TEAM_WORLD");
    SAYS("PE 3 waits in shmem_set_lock for the lock at 'lock', which PE 4 holds");
    SAYS("PE 4 has exited");
    RUN(70, "oshrun -np 2 scenarios deadlock_of_threads");
    RUN(70, "oshrun -np 4 sh -c 'scenarios exit_early 0; true'");
    RUN(70, "oshrun -np 2 sh -c '[ $SHMEM_PE = 1 ] || exec scenarios hello'");
    SAYS("shmem_init");
    RUN(70, "scenarios deadlock");
}

LAUNCHER_TEST(a_slow_pe_is_no_deadlock)
{
    RUN(0, "for how in sleep compute thread alarm read; do (sleep 0.9; echo x) | status_of oshrun "
           "-np 3 scenarios slow $how & done; wait");
    EXPECT(times_said("status 0\n") == 5);
    RUN(0, "oshrun -np 3 scenarios stopped_waiter >pid & await has_lines 1 pid; sleep 1; kill "
           "-CONT $(<pid); wait $!");
}

LAUNCHER_TEST(a_time_out_shows_each_pes_state)
{
    RUN(124, "oshrun -np 3 --timeout 1 scenarios linger");
    SAYS("PE 0 is running");
    SAYS("PEs 1-2 wait in shmem_finalize");
    RUN(124, "oshrun -np 3 --timeout 1 scenarios poll_for_ever");
    SAYS("/* the poll */");
    RUN(124, "oshrun -np 5 --timeout 1.5 --no-deadlock-detection scenarios deadlock");
    LACKS("error: deadlock");
}

LAUNCHER_TEST(a_global_exit_ends_all_and_flushes_their_files)
{
    for (int status = 0; status <= 7; status += 7) {
        RUN(status, "ASAN_OPTIONS=detect_leaks=0 oshrun -np 4 scenarios global_exit %d", status);
        for (int pe = 0; pe < 4; pe++) SAYS(solo_phrase("<%d>", pe).text);
        RUN(0, "cat file-*; rm file-*");
        PRINTS("keptkeptkeptkept");
    }
    RUN(9, "oshrun -np 3 scenarios global_exit_with_a_deaf_pe");
}

LAUNCHER_TEST(signals_are_passed_on)
{
    RUN(0, "for name in INT TERM HUP; do oshrun -np 3 scenarios catch_signals >$name & await "
           "has_lines 3 $name; kill -$name $!; status_of wait $!; grep -c caught $name; done");
    PRINTS("status 130\n3\nstatus 143\n3\nstatus 129\n3\n");
}

LAUNCHER_TEST(signals_act_alike_under_repeat)
{
    RUN(0,
        "for name in INT TERM; do oshrun -np 3 --repeat 9 --check-json found scenarios "
        "catch_signals >$name & await has_lines 3 $name; kill -$name $!; status_of wait $!; grep "
        "-c caught $name; grep -o 'status.*' found; done");
    PRINTS("status 130\n3\nstatus\": 130,\nstatus 143\n3\nstatus\": 143,\n");
    RUN(0, "set -m; oshrun -np 3 --repeat 9 scenarios linger >pids & await has_lines 3 pids; echo "
           "$! >>pids\n"
           "kill -TSTP $!; await all_in_state T pids; kill -CONT $!; await all_in_state RS pids; "
           "kill $!; await all_in_state Z pids");
}

LAUNCHER_TEST(no_pe_survives_its_launcher)
{
    RUN(0, "for name in TERM KILL; do for wrapper in 'exec' '' 'timeout 99' 'setsid -w'; do rm -f "
           "pids\n"
           "oshrun -np 3 sh -c \"$wrapper scenarios linger; true\" >pids & await has_lines 3 pids\n"
           "kill -$name $!; await all_in_state Z pids; done; done");
    RUN(0, "oshrun -np 2 sh -c 'sleep 99 & echo $!; wait' >others & await has_lines 2 others; kill "
           "-9 $!; await all_in_state Z others");
}

LAUNCHER_TEST(a_job_can_be_stopped_and_continued)
{
    RUN(0, "set -m; oshrun -np 3 scenarios linger >pids & await has_lines 3 pids; echo $! >>pids\n"
           "kill -TSTP $!; await all_in_state T pids; kill -CONT $!; await all_in_state RS pids; "
           "kill $!; await all_in_state Z pids");
}

LAUNCHER_TEST(a_terminal_reaches_the_job)
{
    RUN(0, "python3 \"$SOURCE/tests/support/terminal.py\" 'bash --norc' '[$#] $' 'oshrun -np 2 "
           "--tag-output scenarios prompt' 'Name[?] ' ^Z Stopped fg prompt Ada 'Hello, Ada' "
           "'oshrun -np 2 scenarios catch_signals' 'ready\\s+ready' ^C 'caught\\s+caught' 'echo "
           "status $?' 'status 130' exit");
    SAYS("\033[32m[0]\033[0m Name?");
}

LAUNCHER_TEST(gdb_takes_one_pe_while_the_others_wait)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "python3 \"$SOURCE/tests/support/terminal.py\" 'oshrun -np 3 --timeout 0.1 --gdb 1 "
           "scenarios hello' '[(]gdb' 'break case_hello' 'Breakpoint 1 at' run 'Breakpoint 1,' "
           "'shell sleep 1; echo slep\\t' slept 'print me' '= 1' continue 'exited normally' quit");
    SAYS("PE 2 of 3");
    LACKS("error:");
}

LAUNCHER_TEST(waiting_pes_sleep) { RUN(0, "oshrun -np 16 scenarios idle"); }

LAUNCHER_TEST(a_pes_children_are_not_pes)
{
    RUN(0, "oshrun -np 2 scenarios child_that_exits 'scenarios hello && oshrun -np 3 scenarios "
           "hello'");
    EXPECT(times_said("PE 0 of 1\n") == 2 && times_said(" of 3\n") == 6);
    RUN(0, "oshrun -np 2 scenarios call_in_a_child");
    SAYS("in a forked child");
}

Test(launcher_on_io_uring, a_short_soak_leaves_nothing)
{
    only_with_all();
    RUN(0, "python3 \"$SOURCE/tools/dev/soak\" 60");
}
