/* Runs one schedule after another. */
#include "modes/explore/runner.h"

#include "run/processes.h"
#include "run/rendezvous.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TICK (20 * SOLO_MS)

static struct options options;
static struct solo_job *job;
static struct solo_stage *stage;
static int job_fd;
static bool input_is_bait, has_lost_a_pe;

void runner_exit(int status)
{
    processes_kill(false);
    processes_sweep();
    _exit(status);
}

static void on_end(int pe) { (void)pe, has_lost_a_pe = true; }
static void ignore_alert(void) {}

static void check_input(void)
{
    if (input_is_bait && lseek(STDIN_FILENO, 0, SEEK_CUR)) runner_exit(RUNNER_NEEDS_INPUT);
}

static void attend(uint64_t deadline)
{
    loop_turn(deadline);
    processes_reap();
    check_input();
}

struct solo_stage *runner_open(const struct options *chosen, struct input input, int output)
{
    static struct place anywhere[SOLO_MAX_PES];
    uint64_t token;
    sigset_t mask;
    options = *chosen;
    options.gdb_pe = -1;
    options.config.debugging = SOLO_NO_DEBUGGER;
    options.only_output = output;
    solo_config = options.config;
    solo_config.scheduling = SOLO_SEARCHING;
    solo_config.tools &= ~(unsigned)SOLO_TOOL_TRACE;
    /* Opened again, for a position of its own. */
    dup2(open(solo_phrase("/proc/self/fd/%d", input.fd).text, O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    input_is_bait = input.is_bait;
    int rendezvous = rendezvous_open(&token);
    if (!(job = solo_job_create(&job_fd))) _exit(STATUS_FAILURE);
    sigprocmask(SIG_SETMASK, NULL, &mask);
    for (int pe = 0; pe < solo_config.npes; pe++)
        anywhere[pe] = (struct place){.numa_node = -1, .cache = -1};
    /* Or each child would look its functions up again. */
    setenv("LD_BIND_NOW", "1", 0);
    processes_open(job, &options, on_end);
    processes_start(job_fd, token, rendezvous, anywhere, &mask);
    loop_open(3 * (size_t)solo_config.npes + 4);
    rendezvous_start(job_fd, ignore_alert);
    uint64_t deadline = options.timeout ? solo_now() + options.timeout : UINT64_MAX;
    for (int pe = 0; pe < solo_config.npes && !has_lost_a_pe && solo_now() < deadline;
         pe += process_of(pe)->has_joined)
        if (!process_of(pe)->has_joined) attend(solo_now() + TICK);
    return has_lost_a_pe || solo_now() >= deadline ? NULL : (stage = solo_job_stage(job));
}

/* Those in shmem_init wait for one that has ended without it. */
static bool has_absentee(void)
{
    bool has_left = false, has_come = false;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        has_left |= stage->players[pe].has_ended && !stage->players[pe].state;
        has_come |= !stage->players[pe].has_ended && job->pes[pe].state != SOLO_PE_STARTING;
    }
    return has_left && has_come;
}

struct outcome runner_run(struct solo_plan plan)
{
    solo_job_reset(job, job_fd);
    memset(&stage->run, 0, sizeof stage->run);
    for (int pe = 0; pe < solo_config.npes; pe++)
        memset(&stage->players[pe], 0, offsetof(struct solo_player, looks));
    lseek(STDIN_FILENO, 0, SEEK_SET);
    if (lseek(options.only_output, 0, SEEK_CUR) && ftruncate(options.only_output, 0) == 0)
        lseek(options.only_output, 0, SEEK_SET);
    stage->plan = plan;
    stage->alive = (uint32_t)solo_config.npes;
    stage->run_number++;
    solo_futex_wake(&stage->run_number, SOLO_FUTEX_ALL);
    uint64_t started = solo_now(), give_up = UINT64_MAX;
    for (uint32_t alive; (alive = stage->alive) && solo_now() < give_up;) {
        solo_futex_wait(&stage->alive, alive, SOLO_FUTEX_ALL, solo_now() + TICK);
        if (!stage->alive) break;
        attend(0);
        if (options.timeout && solo_now() - started > options.timeout)
            solo_stage_end(stage, SOLO_FAILED, STATUS_TIMEOUT);
        if (has_lost_a_pe || solo_job_is_damaged(job))
            solo_stage_end(stage, SOLO_FAILED, SOLO_STATUS_MISTAKE);
        if (has_absentee()) solo_stage_end(stage, SOLO_DEADLOCKED, SOLO_STATUS_MISTAKE);
        if (stage->run.ending && give_up == UINT64_MAX)
            give_up = solo_now() + (!stage->run.status ? 60 * SOLO_SECOND
                                    : stage->run.arrived < solo_config.npes ||
                                            stage->run.status == STATUS_TIMEOUT
                                        ? 0
                                        : 5 * SOLO_SECOND);
    }
    check_input();
    return (struct outcome){stage->run.ending % SOLO_ENDINGS, (uint8_t)stage->run.status,
                            stage->alive};
}
