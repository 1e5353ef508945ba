/* Hooks for loads and stores.
 *
 * Each instruction's accesses are gathered into a run for as long as they are evenly spaced. Runs
 * are handed over before the thread next synchronises, which is as good as one by one. A run
 * has one chain of callers: a hash of that chain, kept up at each call and return, is in its tag.
 */
#include "intercept/instrumented/hooks.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { RUNS = 256 };

struct run {
    uintptr_t tag; /* twice the return address, plus 1 for a write, plus the chain */
    uintptr_t start, next;
    int32_t step; /* 0 while it has one address */
    uint32_t bytes;
};

/* Each thread maps one, since a plugin can have only a few bytes of quick thread-local storage. */
struct gathering {
    struct run runs[RUNS];
    const void *callers[RUNS];
    uint64_t in_use[RUNS / 64];
    /* It only has to tell chains apart, so neither a longjmp nor a deeper recursion does harm. */
    struct {
        uintptr_t hash, outer[64]; /* all even */
        unsigned depth;
    } chain;
    /* A volatile load's hook comes before the load, and what it has seen is known only after. */
    struct poll {
        const void *address, *caller;
        size_t bytes;
    } poll;
    struct solo_fences fences;
};
static struct gathering unmapped; /* none of its runs ever matches */
static SOLO_THREAD_LOCAL struct gathering *own = &unmapped;
static pthread_key_t thread_end;
static bool has_started;

static void hand_over(struct run run, const void *caller)
{
    struct poll poll = own->poll;
    own->poll.address = NULL;
    if (!shmemx_race_port.on) return;
    if (poll.address) shmemx_race_port.polled(poll.address, poll.bytes, poll.caller);
    if (!run.tag) return;
    size_t count = run.step ? (size_t)((intptr_t)(run.next - run.start) / run.step) : 1;
    shmemx_race_port.accesses(
        (const void *)(run.step < 0 ? run.next - (uintptr_t)(intptr_t)run.step : run.start),
        run.bytes, count, (size_t)(run.step < 0 ? -run.step : run.step), run.tag % 2, caller);
}

static void flush(void)
{
    struct gathering *all = own;
    if (all->poll.address) hand_over((struct run){0}, NULL);
    for (size_t word = 0; word < SOLO_COUNT(all->in_use); word++) {
        while (all->in_use[word]) {
            size_t index = 64 * word + (size_t)__builtin_ctzl(all->in_use[word]);
            struct run run = all->runs[index];
            all->in_use[word] &= all->in_use[word] - 1;
            all->runs[index].tag = 0;
            hand_over(run, all->callers[index]);
        }
    }
}

static void unmap(void *gathering)
{
    flush();
    own = &unmapped;
    munmap(gathering, sizeof unmapped);
}

static SOLO_NOINLINE void map(void)
{
    void *fresh =
        mmap(NULL, sizeof unmapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (fresh == MAP_FAILED) abort();
    own = fresh;
    if (has_started) pthread_setspecific(thread_end, fresh);
}

SOLO_INLINE struct gathering *own_gathering(void)
{
    if (SOLO_UNLIKELY(own == &unmapped)) map();
    return own;
}

static void gather(const void *address, size_t bytes, enum solo_touch_kind kind,
                   const void *caller);

/* Each plugin has a copy of the hooks. The first copy in the process gathers for all. */
static bool gathers_for_itself(void)
{
    if (!shmemx_race_port.flush) {
        shmemx_race_port.flush = flush;
        shmemx_race_port.gather = gather;
        shmemx_race_port.shows_stores = true;
    }
    return shmemx_race_port.flush == flush;
}

static void pass_on(const void *address, size_t bytes, enum solo_touch_kind kind,
                    const void *caller)
{
    if (shmemx_race_port.gather) shmemx_race_port.gather(address, bytes, kind, caller);
    else if (shmemx_race_port.on)
        shmemx_race_port.access(address, bytes, kind == SOLO_STORES, caller);
}

static SOLO_NOINLINE void change_run(size_t index, uintptr_t tag, uintptr_t start, uint32_t bytes,
                                     const void *caller)
{
    enum { LONGEST_STEP = 1 << 24 };
    if (SOLO_UNLIKELY(shmemx_race_port.flush != flush) && !gathers_for_itself()) {
        pass_on((const void *)start, bytes, tag % 2 ? SOLO_STORES : SOLO_LOADS, caller);
        return;
    }
    /* It starts no run, so that the next such store comes here too. */
    if (SOLO_UNLIKELY(shmemx_race_port.before_store) && tag % 2) {
        shmemx_race_port.before_store((const void *)start, bytes);
        hand_over((struct run){0}, NULL);
        if (shmemx_race_port.on) shmemx_race_port.access((const void *)start, bytes, true, caller);
        return;
    }
    struct gathering *all = own_gathering();
    struct run *slot = &all->runs[index];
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
    const void *ended_caller = all->callers[index];
    /* The same tag has the same callers, unless the last run was over memory that nobody watches.
     */
    if (ended.tag != tag || ended_caller == caller)
        all->callers[index] = shmemx_race_port.on
                                  ? shmemx_race_port.keep_caller((const void *)start, bytes, caller)
                                  : caller;
    *slot = (struct run){tag, start, start, 0, bytes};
    all->in_use[index / 64] |= (uint64_t)1 << index % 64;
    hand_over(ended, ended_caller);
}

SOLO_INLINE void note(const void *address, uint32_t bytes, bool writes, const void *caller)
{
    uintptr_t chain = own->chain.hash, start = (uintptr_t)address;
    uintptr_t tag = 2 * (uintptr_t)caller + writes + chain;
    size_t index = ((uintptr_t)caller / 4 + writes + (chain >> 56)) % RUNS;
    struct run *run = &own->runs[index];
    /* An instruction's accesses are all of one size. */
    if (SOLO_LIKELY(run->tag == tag && start == run->next &&
                    (__builtin_constant_p(bytes) || run->bytes == bytes)))
        run->next = start + (uintptr_t)(intptr_t)run->step;
    else change_run(index, tag, start, bytes, caller);
}

static void before_store(const volatile void *address, size_t bytes)
{
    if (shmemx_race_port.before_store) shmemx_race_port.before_store((const void *)address, bytes);
}

static void gather(const void *address, size_t bytes, enum solo_touch_kind kind, const void *caller)
{
    enum { WORTH_GATHERING = 4096 };
    if (kind == SOLO_STORES) before_store(address, bytes);
    if (!bytes || !shmemx_race_port.on) return;
    if (kind == SOLO_POLLS) {
        flush();
        own_gathering()->poll =
            (struct poll){address, shmemx_race_port.keep_caller(address, bytes, caller), bytes};
    } else if (bytes <= WORTH_GATHERING) {
        note(address, (uint32_t)bytes, kind == SOLO_STORES, caller);
    } else {
        hand_over((struct run){0}, NULL);
        shmemx_race_port.access(address, bytes, kind == SOLO_STORES, caller);
    }
}

void solo_hook_synchronise(const volatile void *address, size_t bytes, bool writes,
                           const void *caller)
{
    if (shmemx_race_port.synchronise) {
        if (own->poll.address) flush();
        shmemx_race_port.synchronise(address, bytes, writes, caller);
    }
    if (writes) before_store(address, bytes);
}

static bool is_flag(const volatile void *address, size_t bytes)
{
    return shmemx_race_port.on && bytes <= sizeof(long) && (uintptr_t)address % bytes == 0 &&
           shmemx_race_port.is_symmetric(address);
}

void solo_hook_polled(const volatile void *address, size_t bytes, const void *caller)
{
    if (!is_flag(address, bytes)) return;
    pass_on((const void *)address, bytes, SOLO_POLLS, caller);
    shmemx_race_port.flush();
}

struct solo_fences *solo_hook_fences(void) { return &own_gathering()->fences; }

SOLO_INLINE void note_volatile(const void *address, uint32_t bytes, bool writes, const void *caller)
{
    solo_hook_synchronise(address, bytes, writes, caller);
    solo_hook_order(address, memory_order_relaxed);
    /* Threads use these as atomics, though C gives them no such right. */
    bool is_between_threads = shmemx_race_port.on && shmemx_race_port.has_threads;
    if (is_between_threads) (writes ? hook_release : hook_acquire)(address);
    if (!is_flag(address, bytes)) {
        if (!is_between_threads) note(address, bytes, writes, caller);
    } else if (writes) shmemx_race_port.stores_flag(address, bytes, caller);
    else pass_on(address, bytes, SOLO_POLLS, caller);
}

__attribute__((constructor(101))) static void connect(void)
{
    if (!has_started) has_started = pthread_key_create(&thread_end, unmap) == 0;
    gathers_for_itself();
    if (shmemx_race_port.module_starts) shmemx_race_port.module_starts();
}

SOLO_EXPORT void __tsan_init(void) { connect(); }

/* For a plugin that is being closed. */
__attribute__((destructor(101))) static void disconnect(void)
{
    flush();
    if (has_started) pthread_key_delete(thread_end);
    has_started = false;
    if (shmemx_race_port.flush != flush) return;
    shmemx_race_port.flush = NULL;
    shmemx_race_port.gather = NULL;
}

#define ACCESS(name, how, bytes, writes)                          \
    SOLO_EXPORT void name(const void *address)                    \
    {                                                             \
        how(address, bytes, writes, __builtin_return_address(0)); \
    }
#define SIZED(prefix, how, bytes)                  \
    ACCESS(prefix##read##bytes, how, bytes, false) \
    ACCESS(prefix##write##bytes, how, bytes, true)
#define ALL_SIZES(prefix, how) \
    SIZED(prefix, how, 1)      \
    SIZED(prefix, how, 2) SIZED(prefix, how, 4) SIZED(prefix, how, 8) SIZED(prefix, how, 16)
ALL_SIZES(__tsan_, note)
ALL_SIZES(__tsan_unaligned_, note)
ALL_SIZES(__tsan_volatile_, note_volatile)
ALL_SIZES(__tsan_unaligned_volatile_, note_volatile)
ACCESS(__tsan_vptr_read, note, sizeof(void *), false)
ACCESS(__tsan_vptr_update, note, sizeof(void *), true)

#define RANGE(name, kind, condition)                                               \
    SOLO_EXPORT void name(const void *address, size_t bytes)                       \
    {                                                                              \
        if (condition) pass_on(address, bytes, kind, __builtin_return_address(0)); \
    }
RANGE(__tsan_read_range, SOLO_LOADS, true)
RANGE(__tsan_write_range, SOLO_STORES, true)

/* clang's second instrumentation counts only for the sizes that its first one skips. */
RANGE(__solo_loadN, SOLO_LOADS, bytes > 16 || !solo_is_power_of_two(bytes))
RANGE(__solo_storeN, SOLO_STORES, bytes > 16 || !solo_is_power_of_two(bytes))
#define SEEN_ALREADY(bytes)                      \
    SOLO_EXPORT void __solo_load##bytes(void) {} \
    SOLO_EXPORT void __solo_store##bytes(void) {}
SEEN_ALREADY(1)
SEEN_ALREADY(2)
SEEN_ALREADY(4)
SEEN_ALREADY(8)
SEEN_ALREADY(16)
/* That instrumentation also makes code believe that AddressSanitizer is there. */
__attribute__((weak)) void __asan_handle_no_return(void) {}
__attribute__((weak)) void __asan_poison_memory_region(void) {}
__attribute__((weak)) void __asan_unpoison_memory_region(void) {}
__attribute__((weak)) void __sanitizer_annotate_contiguous_container(void) {}

/* Each is a jump, so that the hook of libc's function sees the program's line. */
#define COPIES(name)                                                              \
    SOLO_EXPORT void *name##memcpy(void *dest, const void *source, size_t bytes)  \
    {                                                                             \
        return memcpy(dest, source, bytes);                                       \
    }                                                                             \
    SOLO_EXPORT void *name##memmove(void *dest, const void *source, size_t bytes) \
    {                                                                             \
        return memmove(dest, source, bytes);                                      \
    }                                                                             \
    SOLO_EXPORT void *name##memset(void *dest, int byte, size_t bytes)            \
    {                                                                             \
        return memset(dest, byte, bytes);                                         \
    }
COPIES(__tsan_)
COPIES(__solo_)

SOLO_EXPORT void __tsan_func_entry(const void *caller)
{
    __auto_type chain = &own_gathering()->chain;
    chain->outer[chain->depth++ % SOLO_COUNT(chain->outer)] = chain->hash;
    chain->hash = ((chain->hash >> 7) + (uintptr_t)caller) * 0x9e3779b97f4a7c16U;
}

SOLO_EXPORT void __tsan_func_exit(void)
{
    __auto_type chain = &own_gathering()->chain;
    chain->hash = chain->outer[--chain->depth % SOLO_COUNT(chain->outer)];
}

/* shmem/races.h says why these are here. */
SOLO_EXPORT void __solo_will_show_use(void)
{
    if (shmemx_race_port.will_show_use) shmemx_race_port.will_show_use();
}

SOLO_EXPORT uint64_t __solo_show_use(uint64_t value)
{
    if (shmemx_race_port.shows_use) shmemx_race_port.shows_use();
    return value;
}

SOLO_EXPORT void __tsan_ignore_thread_begin(void) {}
SOLO_EXPORT void __tsan_ignore_thread_end(void) {}
