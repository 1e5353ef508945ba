/* Divides the job's file among the PEs, and maps it. */
#include "memory/mapping.h"

#include "base/sanitizer.h"
#include "memory/statics.h"
#include "pe/report.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

static size_t globals_offset;

void solo_mapping_share_globals(void)
{
    solo_statics_locate();
    int error = solo.npes > 1 ? solo_statics_share(&globals_offset) : 0;
    if (error)
        solo_fail_setup("cannot share %s of global variables: %s",
                        solo_size_text(solo.statics_bytes).text, solo_job_explain(-error));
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

void solo_mapping_propose(void)
{
    struct solo_job *job = solo.job;
    solo_mapping_share_globals();
    solo_self()->image = solo_statics_locate();
    solo_self()->statics_offset = globals_offset;
    if (solo_sanitizer_present() || solo_config.tools & SOLO_TOOL_CHECK) job->wants_redzones = true;
    size_t mine = address_budget(), least = job->address_budget;
    while (mine < least && !atomic_compare_exchange_weak(&job->address_budget, &least, mine)) {}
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

void solo_mapping_lay_out(size_t (*tool_bytes)(size_t budget))
{
    struct solo_job *job = solo.job;
    size_t npes = (size_t)solo.npes, budget = job->address_budget, page = solo_page_size();
    job->statics_end = job->file_end;
    job->groups.bytes = solo_round_up(solo_min((npes + 1) * 256 * SOLO_MIB, budget / 8), page);
    job->tools.bytes = tool_bytes(budget / 2);
    job->heap_bytes = solo_round_up(solo_config.heap_bytes, page);
    if (!job->heap_bytes) {
        size_t spare = budget - solo_min(job->groups.bytes + job->tools.bytes, budget),
               share = solo_max(spare / (npes + 1), page);
        job->heap_bytes = solo_min(solo_round_up(solo_physical_memory(), page),
                                   (size_t)1 << (63 - __builtin_clzl(share)));
    }
    job->heap_stride = solo_round_up(job->heap_bytes, alignment_for(job->heap_bytes));
    if (solo_product(npes, job->heap_stride) >= SOLO_HEAP_PLACE) job->layout_error = ENOMEM;
    claim(job->groups.bytes, 1, &job->groups.offset);
    if (job->tools.bytes) claim(job->tools.bytes, 1, &job->tools.offset);
    claim(npes * job->heap_stride, 2 * SOLO_MIB, &job->heaps_offset);
}

static _Noreturn void fail_to_map(int error)
{
    solo_fail_setup("cannot map %d heaps of %s: %s%s", solo.npes,
                    solo_size_text(solo.job->heap_bytes).text, solo_job_explain(error),
                    solo_config.heap_bytes ? "; or ask for less with SHMEM_SYMMETRIC_SIZE or --heap"
                                           : "");
}

static void require_sound(bool is_sound)
{
    if (!is_sound) solo_fail_setup("cannot start: the job's control block has been overwritten");
}

/* Kept out of core dumps, which would otherwise fill in the whole sparse file. */
static char *map(size_t offset, size_t bytes, size_t alignment)
{
    char *start = NULL;
    struct stat file;
    require_sound(fstat(solo.fd, &file) == 0 && offset >= solo_job_control_bytes() &&
                  offset <= (size_t)file.st_size && bytes <= (size_t)file.st_size - offset);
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

static void map_globals(void)
{
    const struct solo_job *job = solo.job;
    size_t start = solo_job_control_bytes();
    solo.peer_statics[solo.me] = solo.statics;
    if (solo.npes == 1) return;
    solo.all_statics_bytes = job->statics_end - start;
    if (solo.all_statics_bytes) solo.all_statics = map(start, solo.all_statics_bytes, 0);
    for (int pe = 0; pe < solo.npes; pe++) {
        if (job->pes[pe].image != job->pes[0].image)
            solo_fail_setup("cannot start: PE %d runs a different executable from PE 0, so their "
                            "global variables do not line up",
                            pe);
    }
    for (int pe = 0; pe < solo.npes && solo.statics_bytes; pe++) {
        size_t offset = job->pes[pe].statics_offset - start;
        require_sound(offset < solo.all_statics_bytes &&
                      solo.statics_bytes <= solo.all_statics_bytes - offset);
        if (pe != solo.me) solo.peer_statics[pe] = solo.all_statics + offset;
    }
}

void solo_mapping_map(void)
{
    const struct solo_job *job = solo.job;
    if (job->layout_error) fail_to_map(job->layout_error);
    map_globals();
    solo.groups = map(job->groups.offset, solo.groups_bytes = job->groups.bytes, 0);
    if ((solo.tool_bytes = job->tools.bytes))
        solo.tool_memory = map(job->tools.offset, solo.tool_bytes, 0);
    solo.heap_stride = job->heap_stride;
    size_t heap_bytes = job->heap_bytes,
           all_heaps = solo_product((size_t)solo.npes, solo.heap_stride);
    require_sound(heap_bytes <= solo.heap_stride);
    solo.heaps = map(solo.heaps_offset = job->heaps_offset, all_heaps, alignment_for(heap_bytes));
    madvise(solo.heaps, all_heaps, MADV_HUGEPAGE);
    solo.heap = solo.heaps + (size_t)solo.me * solo.heap_stride;
    solo.heap_bytes = heap_bytes;
    /* Containers refuse this. First touch by a bound PE then places most pages just as well. */
    solo_prefer_node(solo.heap, solo.heap_bytes, solo_self()->numa_node);
}
