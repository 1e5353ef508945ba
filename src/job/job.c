/* Creates, maps and grows a job's memory file. */
#include "job/job.h"

#include "job/scheduling.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static size_t mailboxes_offset(int npes)
{
    return sizeof(struct solo_job) + (size_t)npes * sizeof(struct solo_pe);
}

static size_t call_sites_offset(int npes)
{
    return solo_round_up(mailboxes_offset(npes) + (size_t)npes * sizeof(struct solo_mailbox),
                         SOLO_LINE);
}

static size_t traces_offset(int npes)
{
    return call_sites_offset(npes) +
           (solo_config.tools & SOLO_TOOL_RACES ? SOLO_CALL_SITES * sizeof(solo_site) : 0);
}

_Atomic solo_site *solo_job_call_sites(struct solo_job *job)
{
    return (void *)((char *)job + call_sites_offset(solo_config.npes));
}

struct solo_mailbox *solo_job_mailbox(struct solo_job *job, int pe)
{
    return (struct solo_mailbox *)((char *)job + mailboxes_offset(solo_config.npes)) + pe;
}

struct solo_trace *solo_job_trace(struct solo_job *job, int pe)
{
    return (struct solo_trace *)((char *)job + traces_offset(solo_config.npes)) + pe;
}

const char *solo_job_explain(int error)
{
    switch (error) {
    case EFBIG: return "the file size limit is too low: raise `ulimit -f`";
    case ENOSPC: return "/dev/shm is full";
    case ENOMEM:
        return solo_resource_limit(RLIMIT_AS) != SIZE_MAX
                   ? "the address space limit is too low: raise `ulimit -v`"
                   : "there is not enough memory or address space";
    case EMFILE: return "the limit on open files is too low: raise `ulimit -n`";
    default: return strerror(error);
    }
}

/* Touching a page that /dev/shm has no room for is a SIGBUS, so a cramped one is passed over. */
static bool dev_shm_is_roomy(void)
{
    struct statvfs room;
    return statvfs("/dev/shm", &room) == 0 &&
           room.f_bavail * room.f_frsize >= solo_physical_memory() / 4;
}

/* This switch governs memfds, whereas /dev/shm goes by a mount option that is rarely set. */
static bool memfd_offers_huge_pages(void)
{
    char modes[128];
    return solo_read_text(modes, sizeof modes,
                          "/sys/kernel/mm/transparent_hugepage/shmem_enabled") &&
           strstr(modes, "[advise]");
}

static int open_nameless_file(void)
{
    if (dev_shm_is_roomy() && !memfd_offers_huge_pages()) {
        int fd = open("/dev/shm", O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, 0600);
        if (fd >= 0) return fd;
    }
    return memfd_create("soloshmem", MFD_CLOEXEC);
}

/* Unlike ftruncate, a write never shrinks a file that another PE has just grown further. */
static int grow(int fd, size_t end)
{
    if (end > solo_resource_limit(RLIMIT_FSIZE)) return -EFBIG;
    return TEMP_FAILURE_RETRY(pwrite(fd, "", 1, (off_t)end - 1)) == 1 ? 0 : -errno;
}

static struct solo_job *refuse(int error)
{
    solo_message("error: cannot set up the job's shared memory: %s", solo_job_explain(error));
    return NULL;
}

static size_t scheduler_offset(void)
{
    size_t traces = solo_config.tools & SOLO_TOOL_TRACE ? (size_t)solo_config.npes : 0;
    return solo_round_up(traces_offset(solo_config.npes) + traces * sizeof(struct solo_trace),
                         solo_page_size());
}

struct solo_scheduler *solo_job_scheduler(struct solo_job *job)
{
    return (void *)((char *)job + scheduler_offset());
}

size_t solo_job_control_bytes(void)
{
    return solo_round_up(scheduler_offset() + solo_scheduler_bytes(), solo_page_size());
}

struct solo_job *solo_job_map(int fd)
{
    struct solo_job *job =
        mmap(NULL, solo_job_control_bytes(), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    if (job == MAP_FAILED) return refuse(errno);
    madvise(job, solo_job_control_bytes(), MADV_DONTDUMP);
    return job;
}

#define SEAL 0x4d454d48536f6c6fU

static void begin(struct solo_job *job)
{
    memcpy(job->release, SOLO_RELEASE, sizeof SOLO_RELEASE);
    job->seal = job->last_seal = SEAL;
    job->file_end = solo_job_control_bytes();
    job->address_budget = SIZE_MAX;
    for (int pe = 0; pe < solo_config.npes; pe++)
        job->pes[pe] = (struct solo_pe){.seal = SEAL, .numa_node = -1, .cache = -1};
}

void solo_job_reset(struct solo_job *job, int fd)
{
    fallocate(fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)solo_job_control_bytes(),
              lseek(fd, 0, SEEK_END));
    memset(job, 0, offsetof(struct solo_job, modules));
    begin(job);
}

struct solo_job *solo_job_create(int *fd)
{
    *fd = open_nameless_file();
    int error = *fd < 0 || fchmod(*fd, 0600) ? errno : -grow(*fd, solo_job_control_bytes());
    struct solo_job *job = error ? refuse(error) : solo_job_map(*fd);
    if (!job) return NULL;
    begin(job);
    return job;
}

static bool pe_is_damaged(const struct solo_pe *pe)
{
    enum { MOST_THREADS = 1 << 22, MOST_HELPERS = 2 };
    return pe->seal != SEAL || pe->state >= SOLO_PE_STATES || pe->has_finding > 1 ||
           (unsigned)pe->blocked_threads > MOST_THREADS ||
           (unsigned)pe->helper_threads > MOST_HELPERS ||
           (pe->has_forked | pe->sees_loads_and_stores | pe->has_exited_cleanly) > 1 ||
           (pe->held_operations && !(solo_config.tools & SOLO_TOOL_CHAOS) &&
            !solo_config.scheduling);
}

bool solo_job_is_damaged(const struct solo_job *job)
{
    uint32_t npes = (uint32_t)solo_config.npes, global_exit = job->global_exit;
    bool damaged = memcmp(job->release, SOLO_RELEASE, sizeof SOLO_RELEASE) != 0 ||
                   job->seal != SEAL || job->last_seal != SEAL || job->arrived > npes ||
                   job->wants_backtraces > 1 || (global_exit && (global_exit >> 8) - 1 > npes);
    for (uint32_t pe = 0; pe < npes && !damaged; pe++) damaged = pe_is_damaged(&job->pes[pe]);
    return damaged;
}

int solo_job_extend(struct solo_job *job, int fd, size_t bytes, size_t alignment, size_t *offset)
{
    size_t page = solo_page_size(), end = atomic_load(&job->file_end), new_end;
    do {
        *offset = solo_round_up(end, solo_max(alignment, page));
        /* One spare page takes the byte that grows the file, and leaves the stretch untouched. */
        new_end = *offset + solo_round_up(bytes, page) + page;
    } while (!atomic_compare_exchange_weak(&job->file_end, &end, new_end));
    return grow(fd, new_end);
}
