/* Joins the job: finds its file, takes this PE's place in it, and maps the other PEs' memory. */
#include "route/attach.h"

#include "base/sanitizer.h"
#include "memory/statics.h"
#include "pe/report.h"
#include "sync/printing.h"
#include "sync/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t (*size_of_race_state)(int npes);

static int open_launchers(pid_t launcher, int fd, int flags)
{
    return open(solo_phrase("/proc/%d/fd/%d", launcher, fd).text, flags | O_CLOEXEC);
}

static bool has_inode(int fd, unsigned long inode)
{
    struct stat file;
    return fstat(fd, &file) == 0 && file.st_ino == inode;
}

/* Wrappers such as Python's subprocess close descriptors, but the launcher still has its own. */
static int open_job_file(char *variable)
{
    pid_t launcher = (pid_t)strtol(variable, &variable, 10);
    int fd = (int)strtol(variable + (*variable == ':'), &variable, 10);
    unsigned long inode = strtoul(variable + (*variable == ':'), NULL, 10);
    if (!has_inode(fd, inode)) fd = open_launchers(launcher, fd, O_RDWR);
    return has_inode(fd, inode) ? fd : -1;
}

static void take_job(struct solo_job *job, int fd, int me)
{
    if (!job) _exit(SOLO_STATUS_MISTAKE);
    solo.job = job;
    solo.fd = fd;
    solo.me = me;
    solo.npes = job->config.npes;
}

static size_t share_statics(void)
{
    size_t offset = 0;
    int error = solo.npes > 1 ? solo_statics_share(&offset) : 0;
    if (error)
        solo_fail_setup("cannot share %s of global variables: %s",
                        solo_size_text(solo.statics_bytes).text, solo_job_explain(-error));
    return offset;
}

/* A program that a PE starts inherits the variables, but is a job of its own. */
static bool place_is_taken(void)
{
    pid_t holder = solo_self()->pid;
    return holder && holder != getpid() && kill(holder, 0) == 0;
}

void solo_attach_early(void)
{
    char *variable = getenv(SOLO_JOB_VARIABLE);
    const char *pe = getenv("SHMEM_PE");
    solo_statics_locate();
    if (!variable || !pe) return;
    int fd = open_job_file(variable), me = (int)strtol(pe, NULL, 10);
    if (fd < 0) {
        solo_message("error: PE %d cannot reach its job's memory: oshrun has ended, or a wrapper "
                     "has changed the user",
                     me);
        _exit(SOLO_STATUS_MISTAKE);
    }
    take_job(solo_job_map(fd), fd, me);
    if (me < 0 || me >= solo.npes) {
        solo_message("error: SHMEM_PE has been changed to %s: leave it as oshrun set it", pe);
        _exit(SOLO_STATUS_MISTAKE);
    }
    if (place_is_taken()) {
        solo.job = NULL;
        solo.me = 0;
        return;
    }
    /* Output goes to a pipe, yet lines must appear at once. Reading a line-buffered stdin also
     * flushes a prompt. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    setvbuf(stdin, NULL, _IOLBF, 0);
    /* Now, before the program has threads that could be writing to them. */
    share_statics();
}

static void run_alone(void)
{
    struct solo_config config = {.npes = 1, .cpus = 1, .hosts = 1, .detects_deadlock = true};
    if (!solo_config_read_environment(&config)) exit(2);
    if (config.tools & SOLO_TOOL_CHAOS) solo_message("note: chaos seed %lu", config.chaos_seed);
    int fd;
    struct solo_job *job = solo_job_create(&config, &fd);
    take_job(job, fd, 0);
}

/* The kernel kills this process when the launcher's end of the pipe closes, however that happens
 * and whichever wrappers stand between the two. */
static void hold_lifeline(void)
{
    int fd = open_launchers(solo.job->launcher, solo.job->lifeline, O_RDONLY | O_NONBLOCK);
    if (fd < 0) return;
    fcntl(fd, F_SETOWN, getpid());
    fcntl(fd, F_SETSIG, SIGKILL);
    fcntl(fd, F_SETFL, O_ASYNC | O_NONBLOCK);
    char byte;
    if (read(fd, &byte, 1) == 0) raise(SIGKILL);
}

static void describe_job_barrier(const void *subject, struct solo_wait_record *record)
{
    (void)subject;
    snprintf(record->detail, sizeof record->detail, "for all PEs");
}

static void job_barrier(void (*last_to_arrive)(void))
{
    struct solo_job *job = solo.job;
    uint32_t generation = job->generation;
    if (atomic_fetch_add(&job->arrived, 1) + 1 == (uint32_t)solo.npes) {
        if (last_to_arrive) last_to_arrive();
        job->arrived = 0;
        job->generation = generation + 1;
        solo_bell_ring(&job->generation_bell, SOLO_FUTEX_ALL);
        return;
    }
    /* While PEs are still being started or torn down, yielding would only get in their way. */
    struct solo_wait wait = {.bell = &job->generation_bell,
                             .sleeps_at_once = solo.npes > 8 * job->config.cpus,
                             .describe = describe_job_barrier};
    while (job->generation == generation) solo_wait_pause(&wait);
    solo_wait_end(&wait);
}

void solo_job_barrier(void)
{
    solo_printing_settle();
    job_barrier(NULL);
}

static size_t address_budget(void)
{
    const size_t quarter_of_47_bits = 32768 * SOLO_GIB;
    size_t budget = solo_under_valgrind() ? 8 * SOLO_GIB : quarter_of_47_bits;
    /* Some Arm kernels have 39 address bits, and the stack lies near the top. */
    budget = solo_min(budget, (uintptr_t)__builtin_frame_address(0) / 4);
    return solo_min(
        budget, solo_min(solo_resource_limit(RLIMIT_AS), solo_resource_limit(RLIMIT_FSIZE)) / 2);
}

/* The largest alignment that shmem_align can then promise on every PE. */
static size_t alignment_for(size_t heap_bytes)
{
    size_t alignment = solo_page_size();
    while (alignment < SOLO_GIB && alignment < heap_bytes) alignment *= 2;
    return solo_max(alignment, 2 * SOLO_MIB);
}

static void claim(size_t bytes, size_t alignment, size_t *offset)
{
    if (!solo.job->layout_error)
        solo.job->layout_error = -solo_job_extend(solo.job, solo.fd, bytes, alignment, offset);
}

static void lay_out(void)
{
    struct solo_job *job = solo.job;
    size_t npes = (size_t)solo.npes, budget = job->address_budget, page = solo_page_size();
    job->statics_end = job->file_end;
    job->groups.bytes = solo_round_up(solo_min((npes + 1) * 256 * SOLO_MIB, budget / 8), page);
    job->races.bytes = job->config.tools & SOLO_TOOL_RACES ? size_of_race_state(solo.npes) : 0;
    job->heap_bytes = solo_round_up(job->config.heap_bytes, page);
    if (!job->heap_bytes) {
        size_t share = solo_max((budget - job->groups.bytes) / (npes + 1), page);
        job->heap_bytes = solo_min(solo_round_up(solo_physical_memory(), page),
                                   (size_t)1 << (63 - __builtin_clzl(share)));
    }
    job->heap_stride = solo_round_up(job->heap_bytes, alignment_for(job->heap_bytes));
    if (solo_product(npes, job->heap_stride) >= SOLO_HEAP_PLACE) job->layout_error = ENOMEM;
    claim(job->groups.bytes, 1, &job->groups.offset);
    if (job->races.bytes) claim(job->races.bytes, 1, &job->races.offset);
    claim(npes * job->heap_stride, 2 * SOLO_MIB, &job->heaps_offset);
}

static _Noreturn void fail_to_map(int error)
{
    solo_fail_setup(
        "cannot map %d heaps of %s: %s%s", solo.npes, solo_size_text(solo.job->heap_bytes).text,
        solo_job_explain(error),
        solo.job->config.heap_bytes ? "; or ask for less with SHMEM_SYMMETRIC_SIZE or --heap" : "");
}

/* Kept out of core dumps, which would otherwise fill in the whole sparse file. */
static char *map(size_t offset, size_t bytes, size_t alignment)
{
    char *start = NULL;
    if (alignment) {
        char *room = mmap(NULL, bytes + alignment, PROT_NONE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (room == MAP_FAILED) fail_to_map(errno);
        start = (char *)solo_round_up((uintptr_t)room, alignment);
    }
    start = mmap(start, bytes, PROT_READ | PROT_WRITE,
                 MAP_SHARED | MAP_NORESERVE | (alignment ? MAP_FIXED : 0), solo.fd, (off_t)offset);
    if (start == MAP_FAILED) fail_to_map(errno);
    madvise(start, bytes, MADV_DONTDUMP);
    return start;
}

static void map_job(void)
{
    struct solo_job *job = solo.job;
    if (job->layout_error) fail_to_map(job->layout_error);
    if (job->statics_end > job->control_bytes)
        solo.all_statics = map(job->control_bytes, job->statics_end - job->control_bytes, 0);
    for (int pe = 0; pe < solo.npes && solo.all_statics; pe++)
        solo.peer_statics[pe] =
            solo.all_statics + (job->pes[pe].statics_offset - job->control_bytes);
    solo.peer_statics[solo.me] = solo.statics;
    solo.groups = map(job->groups.offset, job->groups.bytes, 0);
    if (job->races.bytes) solo.races = map(job->races.offset, job->races.bytes, 0);
    size_t all_heaps = (size_t)solo.npes * job->heap_stride;
    solo.heaps = map(job->heaps_offset, all_heaps, alignment_for(job->heap_bytes));
    madvise(solo.heaps, all_heaps, MADV_HUGEPAGE);
    solo.heap_stride = job->heap_stride;
    solo.heap = solo.heaps + (size_t)solo.me * solo.heap_stride;
    solo.heap_bytes = job->heap_bytes;
    /* Containers refuse this. First touch by a bound PE then places most pages just as well. */
    solo_prefer_node(solo.heap, solo.heap_bytes, solo_self()->numa_node);
}

void solo_attach(size_t (*race_bytes)(int npes))
{
    pid_t nobody = 0;
    if (!solo.job || place_is_taken()) run_alone();
    struct solo_job *job = solo.job;
    if (!atomic_compare_exchange_strong(&solo_self()->pid, &nobody, getpid()))
        solo_fail_setup("has run a SHMEM program already: give each program an oshrun of its own");
    fcntl(solo.fd, F_SETFD, FD_CLOEXEC);
    if (job->launcher) hold_lifeline();
    /* Behind a wrapper, the launcher has yet to learn of this process. */
    if (getppid() != job->launcher) solo_alert_launcher();
    solo_printing_watch();
    size_of_race_state = race_bytes;
    solo.crowded = solo.npes > job->config.cpus;
    solo.listening = job->listening;
    solo_self()->image = solo_statics_locate();
    solo_self()->statics_offset = share_statics();
    if (solo_sanitizer_present() || job->config.tools & SOLO_TOOL_CHECK) job->wants_redzones = true;
    size_t mine = address_budget(), least = job->address_budget;
    while (mine < least && !atomic_compare_exchange_weak(&job->address_budget, &least, mine)) {}

    job_barrier(lay_out);
    for (int pe = 0; pe < solo.npes; pe++)
        if (job->pes[pe].image != job->pes[0].image)
            solo_fail_setup("cannot start: PE %d runs a different executable from PE 0, so their "
                            "global variables do not line up",
                            pe);
    map_job();
}
