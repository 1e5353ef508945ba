/* A copy of a job's shared memory. What outlives a run, such as the table of modules, is left out.
 */
#include "modes/explore/checkpoint.h"

#include "common.h"
#include "job/scheduling.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A list of stretches, in the order of the file. */
struct checkpoint {
    struct checkpoint *next;
    off_t offset;
    size_t bytes;
    char data[];
};

/* The end of the list that is being made, or NULL after a failure. */
struct tail {
    struct checkpoint **link;
    int fd;
};

static void save(struct tail *tail, off_t offset, size_t bytes)
{
    struct checkpoint *stretch = tail->link ? malloc(sizeof *stretch + bytes) : NULL;
    if (stretch) {
        *stretch = (struct checkpoint){.offset = offset, .bytes = bytes};
        *tail->link = stretch;
    }
    bool is_whole = stretch && pread(tail->fd, stretch->data, bytes, offset) == (ssize_t)bytes;
    tail->link = is_whole ? &stretch->next : NULL;
}

static void save_between(struct tail *tail, const struct solo_job *job, const void *start,
                         const void *end)
{
    save(tail, (const char *)start - (const char *)job,
         (size_t)((const char *)end - (const char *)start));
}

struct checkpoint *checkpoint_take(struct solo_job *job, int fd)
{
    /* Each worker has the memory twice. One read takes less than 2 GiB. */
    size_t most_bytes =
        solo_min(SOLO_GIB, solo_physical_memory() / 4 / (size_t)solo_max(solo_config.cpus, 1));
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    struct checkpoint *checkpoint = NULL;
    struct tail tail = {&checkpoint, fd};
    save_between(&tail, job, job, &job->modules);
    save_between(&tail, job, job->pes, job->pes + solo_config.npes);
    save_between(&tail, job, &scheduler->run, &scheduler->run + 1);
    save_between(&tail, job, scheduler->pes, solo_scheduler_actor(scheduler, 0, 1));
    size_t total = 0;
    for (off_t data = (off_t)solo_job_control_bytes(), hole;
         tail.link && (data = lseek(fd, data, SEEK_DATA)) >= 0; data = hole) {
        hole = lseek(fd, data, SEEK_HOLE);
        total += (size_t)(hole - data);
        if (total > most_bytes) tail.link = NULL;
        save(&tail, data, (size_t)(hole - data));
    }
    if (tail.link) return checkpoint;
    checkpoint_free(checkpoint);
    return NULL;
}

static void clear(int fd, off_t start, off_t end)
{
    if (start < end) fallocate(fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, start, end - start);
}

bool checkpoint_restore(const struct checkpoint *checkpoint, int fd)
{
    off_t cleared = (off_t)solo_job_control_bytes();
    for (const struct checkpoint *stretch = checkpoint; stretch; stretch = stretch->next) {
        if (pwrite(fd, stretch->data, stretch->bytes, stretch->offset) != (ssize_t)stretch->bytes)
            return false;
        if (stretch->offset < cleared) continue;
        clear(fd, cleared, stretch->offset);
        cleared = stretch->offset + (off_t)stretch->bytes;
    }
    clear(fd, cleared, lseek(fd, 0, SEEK_END));
    return true;
}

void checkpoint_free(struct checkpoint *checkpoint)
{
    for (struct checkpoint *next; checkpoint; checkpoint = next) {
        next = checkpoint->next;
        free(checkpoint);
    }
}
