/* Tells AddressSanitizer and valgrind's memcheck about memory that we manage ourselves. */
#include "base/sanitizer.h"

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#else
#define RUNNING_ON_VALGRIND 0
#define VALGRIND_MAKE_MEM_DEFINED(start, bytes) ((void)(start), 0)
#define VALGRIND_MAKE_MEM_NOACCESS(start, bytes) ((void)(start), (void)(bytes))
#define VALGRIND_MALLOCLIKE_BLOCK(block, bytes, redzone, zeroed) (void)0
#define VALGRIND_FREELIKE_BLOCK(block, redzone) (void)0
#endif

#ifdef __SANITIZE_ADDRESS__
enum { BUILT_WITH_ASAN = 1 };
#else
enum { BUILT_WITH_ASAN = 0 };
#endif

/* Weak: they exist only in a program that was built with the sanitizer. */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *start, size_t bytes);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t bytes);

bool solo_under_valgrind(void) { return RUNNING_ON_VALGRIND; }

bool solo_sanitizer_present(void)
{
    /* Of valgrind's tools, only memcheck answers this request. */
    char probe = 0;
    return __asan_poison_memory_region || VALGRIND_MAKE_MEM_DEFINED(&probe, 1);
}

bool solo_sanitizer_needs_help(void) { return !BUILT_WITH_ASAN && solo_sanitizer_present(); }

void solo_sanitizer_allocated(void *block, size_t bytes)
{
    if (__asan_unpoison_memory_region) __asan_unpoison_memory_region(block, bytes);
    /* Counted as defined, because memcheck does not see other processes fill it. */
    VALGRIND_MALLOCLIKE_BLOCK(block, bytes, 0, 1);
}

void solo_sanitizer_freed(void *block, size_t bytes)
{
    if (__asan_poison_memory_region) __asan_poison_memory_region(block, bytes);
    VALGRIND_FREELIKE_BLOCK(block, 0);
}

void solo_sanitizer_forbid(void *start, size_t bytes)
{
    if (__asan_poison_memory_region) __asan_poison_memory_region(start, bytes);
    solo_sanitizer_hide(start, bytes);
}

void solo_sanitizer_hide(void *start, size_t bytes)
{
    /* In pieces, because memcheck prints a warning about any larger range. */
    const size_t piece = 128 * SOLO_MIB;
    for (size_t done = 0; done < bytes && RUNNING_ON_VALGRIND; done += piece)
        (void)VALGRIND_MAKE_MEM_NOACCESS((char *)start + done, solo_min(piece, bytes - done));
}

__attribute__((weak)) void __tsan_flush_memory(void);
__attribute__((weak)) void __msan_init(void);

bool solo_sanitizer_wraps_signals(void)
{
    return solo_under_valgrind() || __tsan_flush_memory || __msan_init;
}
