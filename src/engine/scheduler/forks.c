/* In a search a PE's process stops before the program's own start-up, and forks a child for each
 * run. That saves an exec and the dynamic linking. */
#include "engine/scheduler/forks.h"

#include "engine/scheduler/clocks.h"
#include "job/stage.h"
#include "pe/join.h"
#include "pe/runtime.h"

#include <errno.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static int64_t shift_far(uint64_t now) { return (void)now, 1234567890123456789; }

void solo_fork_for_each_run(void)
{
    solo_join();
    if (solo_config.scheduling != SOLO_SEARCHING) return;
    struct solo_stage *stage = solo_job_stage(solo.job);
    for (uint32_t run = 0;; run++) {
        while (stage->run_number == run)
            solo_futex_wait(&stage->run_number, run, SOLO_FUTEX_ALL, solo_now() + SOLO_SECOND);
        pid_t parent = getpid(), child = fork();
        if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            if (getppid() != parent) _exit(SOLO_STATUS_MISTAKE);
            if (stage->plan.shifts_clocks) solo_clock_hooks.offset = shift_far;
            return;
        }
        int status;
        if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0)
            _exit(SOLO_STATUS_MISTAKE);
        status = solo.job->global_exit ? (uint8_t)solo.job->global_exit
                 : WIFSIGNALED(status) ? 128 + WTERMSIG(status)
                                       : WEXITSTATUS(status);
        if (status || solo.job->global_exit)
            solo_stage_end(stage, status ? SOLO_FAILED : SOLO_CALLED_OFF, status);
        stage->players[solo.me].has_ended = true;
        if (--stage->alive == 0) solo_futex_wake(&stage->alive, SOLO_FUTEX_ALL);
    }
}
