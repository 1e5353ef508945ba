/* Hashes of what a thread holds. */
#include "base/state_hash.h"

#include "base/sanitizer.h"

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
