/* Hooks for loads and stores. They gather in the thread's shadow, which is handed over before the
 * thread next synchronises. That is as good as one by one. */
#include "intercept/instrumented/shadow.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Each thread maps one, since a plugin can have only a few bytes of quick thread-local storage. */
struct gathering {
    struct shadow shadow;
    /* These only have to tell chains of callers apart, so neither a longjmp nor a deeper recursion
     * does harm. */
    uintptr_t outer_chains[64];
    unsigned depth;
    struct solo_fences fences;
};
static struct gathering unmapped = {SOLO_EMPTY_SHADOW};
static SOLO_THREAD_LOCAL struct gathering *own = &unmapped;
static pthread_key_t thread_end;
static bool has_started;

static void flush(void)
{
    if (own != &unmapped) solo_shadow_flush(&own->shadow);
}

static void unmap(void *gathering)
{
    flush();
    own = &unmapped;
    solo_shadow_close(gathering);
    munmap(gathering, sizeof unmapped);
}

static SOLO_NOINLINE void map(void)
{
    struct gathering *fresh =
        mmap(NULL, sizeof unmapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (fresh == MAP_FAILED) abort();
    fresh->shadow = unmapped.shadow;
    own = fresh;
    if (has_started) pthread_setspecific(thread_end, fresh);
}

SOLO_INLINE struct gathering *own_gathering(void)
{
    if (SOLO_UNLIKELY(own == &unmapped)) map();
    return own;
}

static void tell_watcher(const volatile void *address, size_t bytes, bool writes)
{
    void (*watcher)(const void *, size_t) =
        writes ? shmemx_race_port.before_store : shmemx_race_port.before_load;
    if (watcher) watcher((const void *)address, bytes);
}

static void gather(const void *address, size_t bytes, enum solo_touch_kind kind, const void *caller)
{
    if (!bytes) return;
    struct shadow *shadow = &own_gathering()->shadow;
    if (kind != SOLO_POLLS) {
        tell_watcher(address, bytes, kind == SOLO_STORES);
        solo_shadow_add(shadow, (uintptr_t)address, bytes, kind == SOLO_STORES, caller);
    } else if (shmemx_race_port.on) {
        flush();
        shadow->poll =
            (struct poll){address, shmemx_race_port.keep_caller(address, bytes, caller), bytes};
    }
}

/* Each plugin has a copy of the hooks. The first copy in the process gathers for all. */
static void offer_to_gather(void)
{
    if (shmemx_race_port.flush) return;
    shmemx_race_port.flush = flush;
    shmemx_race_port.gather = gather;
    shmemx_race_port.shows_stores = shmemx_race_port.shows_loads = true;
}

static SOLO_NOINLINE void pass_on(const void *address, size_t bytes, enum solo_touch_kind kind,
                                  const void *caller)
{
    offer_to_gather();
    if (shmemx_race_port.gather) shmemx_race_port.gather(address, bytes, kind, caller);
    else if (shmemx_race_port.on)
        shmemx_race_port.access(address, bytes, kind == SOLO_STORES, caller);
}

SOLO_INLINE void note(const void *address, size_t bytes, bool writes, const void *caller)
{
    if (!solo_shadow_try(&own->shadow, (uintptr_t)address, bytes, writes, caller))
        pass_on(address, bytes, writes ? SOLO_STORES : SOLO_LOADS, caller);
}

void solo_hook_synchronise(const volatile void *address, size_t bytes, bool writes,
                           const void *caller)
{
    if (shmemx_race_port.synchronise) {
        shmemx_race_port.synchronise(address, bytes, writes, caller);
    }
    if (writes) tell_watcher(address, bytes, true);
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

SOLO_INLINE void note_volatile(const void *address, size_t bytes, bool writes, const void *caller)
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
    offer_to_gather();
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
    struct gathering *all = own_gathering();
    all->outer_chains[all->depth++ % SOLO_COUNT(all->outer_chains)] = all->shadow.chain;
    all->shadow.chain = ((all->shadow.chain >> 7) + (uintptr_t)caller) * 0x9e3779b97f4a7c16U;
}

SOLO_EXPORT void __tsan_func_exit(void)
{
    struct gathering *all = own_gathering();
    all->shadow.chain = all->outer_chains[--all->depth % SOLO_COUNT(all->outer_chains)];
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
