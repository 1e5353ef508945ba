/* Copies that are too large for the cache.
 *
 * memmove bypasses the cache too, from a size that libc works out. But on a CPU made of chiplets
 * libc takes all their caches for one core's, and so goes on reading each line that it is about to
 * overwrite. The kernel knows the real size. */
#include "memory/copy.h"

#include "base/sanitizer.h"
#include "base/system.h"

#if defined(__x86_64__)
#include <immintrin.h>
#include <stdlib.h>
#include <unistd.h>

/* Source and dest together fill the cache. */
static size_t least_worth_streaming(void)
{
    char text[32];
    if (!solo_cpu_has_avx2() || solo_sanitizer_present() ||
        !solo_read_text(text, sizeof text, "/sys/devices/system/cpu/cpu0/cache/index3/size"))
        return SIZE_MAX;
    long cache = strtol(text, NULL, 10) << 10;
    return cache > 0 && sysconf(_SC_LEVEL3_CACHE_SIZE) >= 2 * cache ? (size_t)cache / 2 : SIZE_MAX;
}

/* Nothing else orders these stores with those before and after them. */
__attribute__((target("avx2"))) static void stream(char *dest, const char *source, size_t bytes)
{
    size_t done = solo_min(-(uintptr_t)dest % 64, bytes);
    memcpy(dest, source, done);
    _mm_sfence();
    for (; bytes - done >= 64; done += 64) {
        const __m256i *from = (const __m256i *)(source + done);
        _mm256_stream_si256((__m256i *)(dest + done), _mm256_loadu_si256(from));
        _mm256_stream_si256((__m256i *)(dest + done) + 1, _mm256_loadu_si256(from + 1));
    }
    _mm_sfence();
    memcpy(dest + done, source + done, bytes - done);
}

void solo_copy_large(void *dest, const void *source, size_t bytes)
{
    static _Atomic size_t least;
    if (!least) least = least_worth_streaming();
    if (bytes < least ||
        solo_spans_overlap(solo_contiguous(dest, bytes), solo_contiguous(source, bytes)))
        memmove(dest, source, bytes);
    else stream(dest, source, bytes);
}
#else
void solo_copy_large(void *dest, const void *source, size_t bytes) { memmove(dest, source, bytes); }
#endif
