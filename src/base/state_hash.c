/* Hashes of what a thread and its process hold. */
#include "base/state_hash.h"

#include "base/sanitizer.h"

#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef uint64_t __attribute__((may_alias, aligned(1))) any_word;

SOLO_UNSANITIZED uint64_t solo_hash_bytes(const void *start, size_t bytes)
{
    const volatile unsigned char *byte = start;
    uint64_t hash = 0;
    for (; bytes >= sizeof(any_word); bytes -= sizeof(any_word), byte += sizeof(any_word))
        hash = (hash ^ *(const volatile any_word *)byte) * 0x100000001b3 + (hash >> 29);
    while (bytes--) hash = solo_mix(hash ^ *byte++);
    return hash;
}

uint64_t solo_hash_saved_registers(uintptr_t frame)
{
#if defined(__x86_64__)
    enum { BELOW_FRAME_POINTER = 5 * sizeof(long) };
    return solo_hash_bytes((const void *)(frame - BELOW_FRAME_POINTER), BELOW_FRAME_POINTER);
#else
    return (void)frame, 0; /* they lie above it, with the rest of the stack */
#endif
}

/* The arguments and the environment lie above the first thread's frames, and libc's own data above
 * any other's, so a short read past the outermost frame stays in the mapping. */
uint64_t solo_hash_top_of_stack(uintptr_t stack)
{
    extern void *__libc_stack_end;
    enum { MOST_BYTES = 8192, SAFE_BYTES = 512 };
    size_t depth = (uintptr_t)__libc_stack_end - stack;
    return solo_hash_bytes((const void *)stack,
                           depth < 64 * SOLO_MIB ? solo_min(depth, MOST_BYTES) : SAFE_BYTES);
}

/* More would take a good part of a second for each look. */
#define MOST_HASHED (64 * SOLO_MIB)
#define MOST_MAPPED (4 * SOLO_GIB)
/* What a sanitizer maps for itself is larger than this. */
#define LEAST_SHADOW (200 * SOLO_MIB)

struct hashing {
    struct solo_range excluded[3];
    size_t hashed, mapped;
};

static int find_own_memory(struct dl_phdr_info *module, size_t size, void *ranges)
{
    struct solo_range data = {0}, thread_data = {module->dlpi_tls_data};
    bool is_ours = false;
    (void)size;
    for (const ElfW(Phdr) *header = module->dlpi_phdr;
         header < module->dlpi_phdr + module->dlpi_phnum; header++) {
        uintptr_t start = module->dlpi_addr + header->p_vaddr;
        if (header->p_type == PT_TLS) thread_data.bytes = header->p_memsz;
        if (header->p_type != PT_LOAD) continue;
        is_ours |= (uintptr_t)solo_hash_process - start < header->p_memsz;
        if (header->p_flags & PF_W) data = (struct solo_range){(void *)start, header->p_memsz};
    }
    ((struct solo_range *)ranges)[0] = data;
    ((struct solo_range *)ranges)[1] = thread_data;
    return is_ours;
}

static uint64_t hash_around(const struct hashing *hashing, uintptr_t start, uintptr_t end,
                            size_t first_excluded)
{
    for (size_t i = first_excluded; i < SOLO_COUNT(hashing->excluded) && start < end; i++) {
        uintptr_t from = (uintptr_t)hashing->excluded[i].start;
        uintptr_t to = from + hashing->excluded[i].bytes;
        if (from < end && to > start)
            return solo_mix(hash_around(hashing, start, from, i + 1)) +
                   hash_around(hashing, to, end, i + 1);
    }
    return start < end ? solo_hash_bytes((const void *)start, end - start) : 0;
}

/* Pages that were never touched are skipped, and a page of zeros counts for nothing either. */
static uint64_t hash_range(struct hashing *hashing, uintptr_t start, uintptr_t end)
{
    static unsigned char is_present[4096];
    size_t page = solo_page_size(), stretch = sizeof is_present * page;
    uint64_t hash = 0;
    hashing->mapped += end - start;
    for (uintptr_t base = solo_round_down(start, page); base < end; base += stretch) {
        size_t bytes = solo_min(end - base, stretch);
        if (hashing->mapped > MOST_MAPPED || hashing->hashed > MOST_HASHED) return 0;
        if (mincore((void *)base, bytes, is_present)) memset(is_present, 1, sizeof is_present);
        for (uintptr_t at = base; at < base + bytes; at += page) {
            if (!(is_present[(at - base) / page] & 1)) continue;
            hash += (solo_mix(at) | 1) *
                    hash_around(hashing, solo_max(at, start), solo_min(at + page, end), 0);
            hashing->hashed += page;
        }
    }
    return hash;
}

/* With no stream, whose buffer would change the heap. */
static bool read_mappings(char *text, size_t capacity)
{
    int fd = open("/proc/self/maps", O_RDONLY | O_CLOEXEC);
    size_t length = 0;
    if (fd < 0) return false;
    for (ssize_t count; (count = read(fd, text + length, capacity - 1 - length)) > 0;)
        length += (size_t)count;
    close(fd);
    text[length] = '\0';
    return length > 0 && length < capacity - 1;
}

bool solo_hash_process(const struct solo_hash_request *request, struct solo_process_hash *hash)
{
    static char mappings[256 << 10];

    struct hashing hashing = {{[2] = request->excluded}};
    dl_iterate_phdr(find_own_memory, hashing.excluded);
    *hash = (struct solo_process_hash){0};
    if (!read_mappings(mappings, sizeof mappings)) return false;
    for (char *line = mappings, *rest; *line; line = strchrnul(rest, '\n') + 1) {
        uintptr_t start = strtoul(line, &rest, 16), end = strtoul(rest + 1, &rest, 16);
        if (strncmp(rest, " rw", 3) != 0 || rest[4] != 'p') continue;
        bool is_shadow = solo_sanitizer_present() && end - start > LEAST_SHADOW;
        if (is_shadow) continue;
        for (size_t i = 0; i < request->other_count; i++)
            if (request->other_stacks[i] - start < end - start) start = request->other_stacks[i];
        if (request->stack - start < end - start)
            hash->stack = hash_range(&hashing, request->stack, end);
        else hash->rest += hash_range(&hashing, start, end);
    }
    for (size_t i = 0; i < SOLO_COUNT(request->included); i++) {
        uintptr_t start = (uintptr_t)request->included[i].start;
        hash->rest += hash_range(&hashing, start, start + request->included[i].bytes);
    }
    return hashing.mapped <= MOST_MAPPED && hashing.hashed <= MOST_HASHED;
}
