/* Hooks for loads and stores.
 *
 * Each instruction's accesses are gathered into a run for as long as they are evenly spaced. Runs
 * are handed over before the thread next synchronises, which is as good as one by one. A run
 * has one chain of callers: a hash of that chain, kept up at each call and return, is in its tag.
 */
#include "intercept/instrumented/hooks.h"

enum { RUNS = 256 };

static SOLO_THREAD_LOCAL struct run {
    uintptr_t tag; /* twice the return address, plus 1 for a write, plus the chain */
    uintptr_t start, next;
    int32_t step; /* 0 while it has one address */
    uint32_t bytes;
} runs[RUNS];
static SOLO_THREAD_LOCAL const void *callers[RUNS];
static SOLO_THREAD_LOCAL uint64_t in_use[RUNS / 64];

/* It only has to tell chains apart, so neither a longjmp nor a deeper recursion does harm. */
static SOLO_THREAD_LOCAL struct {
    uintptr_t hash, outer[64]; /* all even */
    unsigned depth;
} chain;

static void hand_over(struct run run, const void *caller)
{
    if (!run.tag || !shmemx_race_port.on) return;
    size_t count = run.step ? (size_t)((intptr_t)(run.next - run.start) / run.step) : 1;
    shmemx_race_port.accesses(
        (const void *)(run.step < 0 ? run.next - (uintptr_t)(intptr_t)run.step : run.start),
        run.bytes, count, (size_t)(run.step < 0 ? -run.step : run.step), run.tag % 2, caller);
}

static void flush(void)
{
    for (size_t word = 0; word < SOLO_COUNT(in_use); word++) {
        while (in_use[word]) {
            struct run *slot = &runs[64 * word + (size_t)__builtin_ctzl(in_use[word])], run = *slot;
            in_use[word] &= in_use[word] - 1;
            slot->tag = 0;
            hand_over(run, callers[slot - runs]);
        }
    }
}

static SOLO_NOINLINE void change_run(struct run *slot, uintptr_t tag, uintptr_t start,
                                     uint32_t bytes, const void *caller)
{
    enum { LONGEST_STEP = 1 << 24 };
    uintptr_t distance = start - slot->start;
    if (slot->tag == tag && slot->bytes == bytes) {
        if (slot->step == (int32_t)bytes && distance + bytes <= slot->next - slot->start &&
            start >= slot->start)
            return;
        if (!slot->step && distance + LONGEST_STEP < 2 * (uintptr_t)LONGEST_STEP) {
            slot->step = (int32_t)distance;
            slot->next = start + distance;
            return;
        }
    }
    struct run ended = *slot;
    const void *ended_caller = callers[slot - runs];
    /* The same tag has the same callers, unless the last run was over memory that nobody watches.
     */
    if (ended.tag != tag || ended_caller == caller)
        callers[slot - runs] =
            shmemx_race_port.on ? shmemx_race_port.keep_caller((const void *)start, bytes, caller)
                                : caller;
    *slot = (struct run){tag, start, start, 0, bytes};
    in_use[(slot - runs) / 64] |= (uint64_t)1 << (slot - runs) % 64;
    hand_over(ended, ended_caller);
}

SOLO_INLINE void note(const void *address, uint32_t bytes, bool writes, const void *caller)
{
    uintptr_t tag = 2 * (uintptr_t)caller + writes + chain.hash, start = (uintptr_t)address;
    struct run *run = &runs[((uintptr_t)caller / 4 + writes + (chain.hash >> 56)) % RUNS];
    /* An instruction's accesses are all of one size. */
    if (SOLO_LIKELY(run->tag == tag && start == run->next &&
                    (__builtin_constant_p(bytes) || run->bytes == bytes)))
        run->next = start + (uintptr_t)(intptr_t)run->step;
    else change_run(run, tag, start, bytes, caller);
}

void solo_hook_note(const void *address, size_t bytes, bool writes, const void *caller)
{
    enum { WORTH_GATHERING = 4096 };
    if (!bytes || !shmemx_race_port.on) return;
    if (bytes <= WORTH_GATHERING) note(address, (uint32_t)bytes, writes, caller);
    else shmemx_race_port.access(address, bytes, writes, caller);
}

SOLO_EXPORT void __tsan_init(void) { shmemx_race_port.flush = flush; }
__attribute__((constructor(101))) static void connect(void) { __tsan_init(); }
__attribute__((destructor)) static void disconnect(void) { flush(); }

#define ACCESS(name, bytes, writes)                                \
    SOLO_EXPORT void name(const void *address)                     \
    {                                                              \
        note(address, bytes, writes, __builtin_return_address(0)); \
    }
#define SIZED(bytes)                                   \
    ACCESS(__tsan_read##bytes, bytes, false)           \
    ACCESS(__tsan_write##bytes, bytes, true)           \
    ACCESS(__tsan_unaligned_read##bytes, bytes, false) \
    ACCESS(__tsan_unaligned_write##bytes, bytes, true)
SIZED(1) SIZED(2) SIZED(4) SIZED(8) SIZED(16) ACCESS(__tsan_vptr_read, sizeof(void *), false)
ACCESS(__tsan_vptr_update, sizeof(void *), true)

SOLO_EXPORT void __tsan_read_range(const void *address, size_t bytes) { READS(address, bytes); }
SOLO_EXPORT void __tsan_write_range(const void *address, size_t bytes) { WRITES(address, bytes); }

SOLO_EXPORT void __tsan_func_entry(const void *caller)
{
    chain.outer[chain.depth++ % SOLO_COUNT(chain.outer)] = chain.hash;
    chain.hash = ((chain.hash >> 7) + (uintptr_t)caller) * 0x9e3779b97f4a7c16U;
}

SOLO_EXPORT void __tsan_func_exit(void)
{
    chain.hash = chain.outer[--chain.depth % SOLO_COUNT(chain.outer)];
}

SOLO_EXPORT void __tsan_ignore_thread_begin(void) {}
SOLO_EXPORT void __tsan_ignore_thread_end(void) {}
