/* Makes the executable's globals symmetric: copies its writable pages into the job's file and maps
 * the file over them. A forked child gets a private copy back. */
#include "memory/statics.h"

#include "base/sanitizer.h"
#include "pe/runtime.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MAX_SEGMENTS = 16 };

/* Whole pages. A large code model puts constants between the writable segments. */
static struct segment {
    char *start, *file_end, *end;
    bool writable;
} segments[MAX_SEGMENTS];
static struct segment *segments_end = segments;

static size_t shared_offset; /* 0 while the globals are private */
static SOLO_THREAD_LOCAL char *copy_for_child;
static _Atomic bool moving;
static struct sigaction programs_fault_handler;

static size_t length_of(const struct segment *segment)
{
    return (size_t)(segment->end - segment->start);
}
static char *page_below(uintptr_t address)
{
    return (char *)solo_round_down(address, solo_page_size());
}
static char *page_above(uintptr_t address)
{
    return (char *)solo_round_up(address, solo_page_size());
}

SOLO_UNSANITIZED static uint64_t hash_bytes(uint64_t hash, const unsigned char *bytes, size_t count)
{
    while (count--) hash = solo_mix(hash ^ *bytes++);
    return hash;
}

static int read_executable(struct dl_phdr_info *info, size_t size, void *identity)
{
    (void)size;
    uint64_t *hash = identity;
    const ElfW(Phdr) *first = info->dlpi_phdr, *last = first + info->dlpi_phnum;
    char *relro_end = NULL;
    for (const ElfW(Phdr) *header = first; header < last; header++) {
        uintptr_t start = info->dlpi_addr + header->p_vaddr;
        *hash = solo_mix(solo_mix(*hash ^ header->p_vaddr) ^ header->p_memsz);
        if (header->p_type == PT_NOTE) *hash = hash_bytes(*hash, (void *)start, header->p_memsz);
        if (header->p_type == PT_GNU_RELRO) relro_end = page_below(start + header->p_memsz);
    }
    for (const ElfW(Phdr) *header = first; header < last; header++) {
        if (header->p_type != PT_LOAD) continue;
        uintptr_t start = info->dlpi_addr + header->p_vaddr;
        struct segment segment = {page_below(start), page_above(start + header->p_filesz),
                                  page_above(start + header->p_memsz), header->p_flags & PF_W};
        if (!solo.image) solo.image = segment.start;
        solo.image_end = segment.end;
        if (segment.start < relro_end) segment.start = relro_end;
        if (segment.start >= segment.end || (!segment.writable && !solo.statics) ||
            segments_end == segments + MAX_SEGMENTS)
            continue;
        if (!solo.statics) solo.statics = segment.start;
        if (segment.writable) solo.statics_bytes = (size_t)(segment.end - solo.statics);
        *segments_end++ = segment;
    }
    while (segments_end > segments && !segments_end[-1].writable) segments_end--;
    return 1;
}

uint64_t solo_statics_locate(void)
{
    static uint64_t identity;
    if (!solo.image) dl_iterate_phdr(read_executable, &identity);
    return identity;
}

SOLO_UNSANITIZED static bool is_zero(const char *page, size_t bytes)
{
    uint64_t any = 0;
    for (const uint64_t *word = (const void *)page; word < (const uint64_t *)(page + bytes); word++)
        any |= *word;
    return !any;
}

/* Raw system calls, because sanitizers would take the globals' redzones for an overrun. */
static int transfer(long call, char *memory, size_t bytes, size_t offset)
{
    while (bytes) {
        long done = syscall(call, solo.fd, memory, bytes, offset);
        if (done <= 0) return done ? -errno : -ENOSPC;
        memory += done;
        offset += (size_t)done;
        bytes -= (size_t)done;
    }
    return 0;
}

/* Leaves out pages of zeros, and does not even look at those that were never touched. */
static int copy_to_file(const struct segment *segment, int page_map, size_t offset)
{
    enum { BATCH = 512, PRESENT_OR_SWAPPED_SHIFT = 62 };
    uint64_t entries[BATCH];
    size_t page_bytes = solo_page_size();
    bool have_entries = false;
    char *run = segment->start;
    for (size_t i = 0;; i++) {
        char *page = segment->start + i * page_bytes;
        if (i % BATCH == 0)
            have_entries =
                page_map >= 0 &&
                pread(page_map, entries, sizeof entries,
                      (off_t)((uintptr_t)page / page_bytes * sizeof *entries)) == sizeof entries;
        bool untouched = page >= segment->file_end && have_entries &&
                         !(entries[i % BATCH] >> PRESENT_OR_SWAPPED_SHIFT);
        if (page < segment->end && !untouched && !is_zero(page, page_bytes)) continue;
        int error = transfer(SYS_pwrite64, run, (size_t)(page - run),
                             offset + (size_t)(run - solo.statics));
        if (error || page == segment->end) return error;
        run = page + page_bytes;
    }
}

static int move_to_file(size_t offset, bool freeze)
{
    enum { WORTH_A_PAGE_MAP = 256 << 10 };
    int page_map = solo.statics_bytes > WORTH_A_PAGE_MAP
                       ? open("/proc/self/pagemap", O_RDONLY | O_CLOEXEC)
                       : -1;
    int error = 0;
    for (struct segment *segment = segments; segment < segments_end && !error; segment++) {
        if (freeze && segment->writable) mprotect(segment->start, length_of(segment), PROT_READ);
        error = copy_to_file(segment, page_map, offset);
        if (!segment->writable) continue;
        if (!error && syscall(SYS_mmap, segment->start, length_of(segment), PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_FIXED, solo.fd,
                              offset + (size_t)(segment->start - solo.statics)) == -1)
            error = -errno;
        if (error) mprotect(segment->start, length_of(segment), PROT_READ | PROT_WRITE);
    }
    if (page_map >= 0) close(page_map);
    return error;
}

/* A thread that writes to a frozen global waits here, and then repeats its store. The handler
 * stays installed, because such a fault may be delivered after the move has ended. */
static void await_move(int number, siginfo_t *info, void *context)
{
    (void)context;
    while (moving) solo_nap(100 * SOLO_US);
    if (info->si_code == SEGV_ACCERR &&
        solo_within(info->si_addr, 1, solo.statics, solo.statics_bytes)) {
        static SOLO_THREAD_LOCAL void *retried;
        bool first_try = retried != info->si_addr;
        retried = info->si_addr;
        if (first_try) return;
    }
    sigaction(number, &programs_fault_handler, NULL);
    if (info->si_code <= 0) raise(number);
}

/* Reading a hole would allocate it, so only the file's data is copied. */
static char *private_copy(void)
{
    char *copy = mmap(NULL, solo.statics_bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (copy == MAP_FAILED) return NULL;
    size_t end = shared_offset + solo.statics_bytes;
    for (off_t data = (off_t)shared_offset;
         (data = lseek(solo.fd, data, SEEK_DATA)) >= 0 && (size_t)data < end;) {
        size_t hole = solo_min((size_t)lseek(solo.fd, data, SEEK_HOLE), end);
        transfer(SYS_pread64, copy + ((size_t)data - shared_offset), hole - (size_t)data,
                 (size_t)data);
        data = (off_t)hole;
    }
    return copy;
}

static void adopt(char *copy)
{
    for (struct segment *segment = segments; segment < segments_end; segment++)
        if (segment->writable)
            mremap(copy + (segment->start - solo.statics), length_of(segment), length_of(segment),
                   MREMAP_MAYMOVE | MREMAP_FIXED, segment->start);
    shared_offset = 0;
}

void solo_statics_withdraw(void)
{
    char *copy = shared_offset ? private_copy() : NULL;
    if (copy) adopt(copy);
}

static void before_fork(void) { copy_for_child = shared_offset ? private_copy() : NULL; }

static void after_fork_in_parent(void)
{
    if (copy_for_child) munmap(copy_for_child, solo.statics_bytes);
}

static void after_fork_in_child(void)
{
    if (!shared_offset) return;
    if (!copy_for_child) {
        solo_message("error: there is no memory for a forked child's own copy of the globals");
        _exit(SOLO_STATUS_MISTAKE);
    }
    adopt(copy_for_child);
}

int solo_statics_share(size_t *offset)
{
    static bool watches_forks;
    *offset = shared_offset;
    if (shared_offset || !solo.statics_bytes) return 0;
    int error = solo_job_extend(solo.job, solo.fd, solo.statics_bytes, 1, offset);
    if (error) return error;
    if (!watches_forks) pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    watches_forks = true;

    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    moving = !solo_is_single_threaded();
    if (moving)
        sigaction(
            SIGSEGV,
            &(struct sigaction){.sa_sigaction = await_move, .sa_flags = SA_SIGINFO | SA_ONSTACK},
            &programs_fault_handler);
    error = move_to_file(*offset, moving);
    moving = false;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error) return error;
    shared_offset = *offset;
    solo_prefer_node(solo.statics, solo.statics_bytes, solo_self()->numa_node);
    return 0;
}

void solo_statics_protect(int protection)
{
    for (struct segment *segment = segments; segment < segments_end; segment++)
        if (segment->writable) solo_protect(segment->start, length_of(segment), protection);
}
