/* Hooks for loads, stores, memcpy and its kin, and allocation.
 *
 * Each instruction's accesses are gathered into a run for as long as they are adjacent. Runs are
 * handed over before the thread next synchronises, which is as good as one by one. */
#include "tools/race/hooks/hooks.h"

#include <string.h>

enum { RUNS = 256 };

static SOLO_THREAD_LOCAL struct run {
    uintptr_t tag; /* twice the return address, plus 1 for a write */
    uintptr_t start, end;
} runs[RUNS];
static SOLO_THREAD_LOCAL uint64_t in_use[RUNS / 64];

static void hand_over(struct run run)
{
    if (run.tag && shmemx_race_port.on)
        shmemx_race_port.access((const void *)run.start, run.end - run.start, run.tag % 2,
                                (const void *)(run.tag / 2));
}

static void flush(void)
{
    for (size_t word = 0; word < SOLO_COUNT(in_use); word++) {
        while (in_use[word]) {
            struct run *slot = &runs[64 * word + (size_t)__builtin_ctzl(in_use[word])], run = *slot;
            in_use[word] &= in_use[word] - 1;
            slot->tag = 0;
            hand_over(run);
        }
    }
}

static SOLO_NOINLINE void start_run(struct run *slot, uintptr_t tag, uintptr_t start, uintptr_t end)
{
    if (slot->tag == tag && end == slot->start) {
        slot->start = start;
        return;
    }
    struct run ended = *slot;
    *slot = (struct run){tag, start, end};
    in_use[(slot - runs) / 64] |= (uint64_t)1 << (slot - runs) % 64;
    hand_over(ended);
}

SOLO_INLINE void note(const void *address, size_t bytes, bool writes)
{
    uintptr_t caller = (uintptr_t)__builtin_return_address(0), tag = 2 * caller + writes,
              start = (uintptr_t)address;
    struct run *run = &runs[(caller / 4 + writes) % RUNS];
    if (SOLO_LIKELY(run->tag == tag && start == run->end)) run->end = start + bytes;
    else if (run->tag != tag || start < run->start || start + bytes > run->end)
        start_run(run, tag, start, start + bytes);
}

SOLO_EXPORT void __tsan_init(void) { shmemx_race_port.flush = flush; }
__attribute__((constructor(101))) static void connect(void) { __tsan_init(); }
__attribute__((destructor)) static void disconnect(void) { flush(); }

#define ACCESS(name, bytes, writes) \
    SOLO_EXPORT void name(const void *address) { note(address, bytes, writes); }
#define SIZED(bytes)                                   \
    ACCESS(__tsan_read##bytes, bytes, false)           \
    ACCESS(__tsan_write##bytes, bytes, true)           \
    ACCESS(__tsan_unaligned_read##bytes, bytes, false) \
    ACCESS(__tsan_unaligned_write##bytes, bytes, true)
SIZED(1) SIZED(2) SIZED(4) SIZED(8) SIZED(16) ACCESS(__tsan_vptr_read, sizeof(void *), false)
ACCESS(__tsan_vptr_update, sizeof(void *), true)

SOLO_EXPORT void __tsan_read_range(const void *address, size_t bytes)
{
    note(address, bytes, false);
}
SOLO_EXPORT void __tsan_write_range(const void *address, size_t bytes)
{
    note(address, bytes, true);
}
/* Findings name a line, not a stack. */
SOLO_EXPORT void __tsan_func_entry(void) {}
SOLO_EXPORT void __tsan_func_exit(void) {}
SOLO_EXPORT void __tsan_ignore_thread_begin(void) {}
SOLO_EXPORT void __tsan_ignore_thread_end(void) {}

/* The linker sends the program's own calls here, and leaves those of libraries alone. */
#define WRAP(returns, name, parameters, arguments, before, after) \
    returns __real_##name parameters;                             \
    SOLO_EXPORT returns __wrap_##name parameters                  \
    {                                                             \
        before;                                                   \
        returns result = __real_##name arguments;                 \
        after;                                                    \
        return result;                                            \
    }
#define COPIES(read, written) (note(source, read, false), note(dest, written, true))
#define NOTHING (void)0

WRAP(void *, memcpy, (void *dest, const void *source, size_t bytes), (dest, source, bytes),
     COPIES(bytes, bytes), NOTHING)
WRAP(void *, memmove, (void *dest, const void *source, size_t bytes), (dest, source, bytes),
     COPIES(bytes, bytes), NOTHING)
WRAP(void *, memset, (void *dest, int byte, size_t bytes), (dest, byte, bytes),
     note(dest, bytes, true), NOTHING)
WRAP(char *, strcpy, (char *dest, const char *source), (dest, source),
     size_t bytes = strlen(source) + 1;
     COPIES(bytes, bytes), NOTHING)
WRAP(char *, strncpy, (char *dest, const char *source, size_t bytes), (dest, source, bytes),
     COPIES(solo_min(strnlen(source, bytes) + 1, bytes), bytes), NOTHING)
WRAP(int, memcmp, (const void *a, const void *b, size_t bytes), (a, b, bytes),
     (note(a, bytes, false), note(b, bytes, false)), NOTHING)

WRAP(void *, malloc, (size_t bytes), (bytes), NOTHING, hook_forget(result, bytes))
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NOTHING,
     hook_forget(result, count *size))
WRAP(void *, realloc, (void *block, size_t bytes), (block, bytes), NOTHING,
     hook_forget(result, bytes))
WRAP(void *, aligned_alloc, (size_t alignment, size_t bytes), (alignment, bytes), NOTHING,
     hook_forget(result, bytes))
WRAP(int, posix_memalign, (void **block, size_t alignment, size_t bytes), (block, alignment, bytes),
     NOTHING, hook_forget(result ? NULL : *block, bytes))

/* Newer clangs call these in place of the first three. */
SOLO_EXPORT void *__tsan_memcpy(void *, const void *, size_t)
    __attribute__((alias("__wrap_memcpy")));
SOLO_EXPORT void *__tsan_memmove(void *, const void *, size_t)
    __attribute__((alias("__wrap_memmove")));
SOLO_EXPORT void *__tsan_memset(void *, int, size_t) __attribute__((alias("__wrap_memset")));
