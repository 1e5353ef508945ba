/* What the CPU offers, and small helpers for sizes and hashes. */
#pragma once

#include "base/compiler.h"

#include <stdatomic.h>

/* An internal invariant. These stay off the fast paths, and so are on in every build. */
#define SOLO_ASSERT(condition) \
    (SOLO_LIKELY(condition) ? (void)0 : solo_assertion_failed(__FILE__, __LINE__, #condition))
__attribute__((cold)) _Noreturn void solo_assertion_failed(const char *file, int line,
                                                           const char *condition);

/* Two cache lines: x86 prefetches them in pairs, and Apple's are this long. */
enum { SOLO_LINE = 128 };

#define SOLO_KIB ((size_t)1 << 10)
#define SOLO_MIB ((size_t)1 << 20)
#define SOLO_GIB ((size_t)1 << 30)

SOLO_INLINE bool solo_is_power_of_two(size_t value) { return value && !(value & (value - 1)); }
SOLO_INLINE size_t solo_round_down(size_t value, size_t power) { return value & ~(power - 1); }
SOLO_INLINE size_t solo_round_up(size_t value, size_t power)
{
    return solo_round_down(value + power - 1, power);
}

/* Saturates, so that an absurd count fails a bounds check and does not wrap round into one. */
SOLO_INLINE size_t solo_product(size_t a, size_t b)
{
    size_t product;
    return __builtin_mul_overflow(a, b, &product) ? SIZE_MAX : product;
}

SOLO_INLINE void solo_raise_to(_Atomic uint64_t *word, uint64_t value)
{
    uint64_t before = *word;
    while (before < value && !atomic_compare_exchange_weak(word, &before, value)) {}
}

/* The arguments for "%.*s", for an array that may lack its final zero. */
#define SOLO_FIELD_TEXT(array) (int)sizeof(array), (array)

/* The splitmix64 finaliser: a hash, and a random generator when fed a counter. */
SOLO_INLINE uint64_t solo_mix(uint64_t x)
{
    x += 0x9e3779b97f4a7c15U;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

SOLO_INLINE uint64_t solo_hash_text(uint64_t hash, const char *text)
{
    for (; text && *text; text++) hash = solo_mix(hash ^ (unsigned char)*text);
    return solo_mix(hash);
}

#if defined(__x86_64__)
/* libc has asked the CPU already, and in a virtual machine asking again would slow every launch. */
#include <sys/platform/x86.h>
#include <sys/syscall.h>

SOLO_INLINE void solo_cpu_relax(void) { __builtin_ia32_pause(); }
/* Inline, because a context switch empties the CPU's stack of return addresses, and each return
 * after it then costs a tenth as much as the switch. */
SOLO_INLINE void solo_yield(void)
{
    long number = SYS_sched_yield;
    __asm__ volatile("syscall" : "+a"(number) : : "rcx", "r11", "memory");
}
/* A locked no-op below the stack pointer: cheaper than mfence, and unlike the compiler's own
 * choice it does not stall the return that follows it. */
SOLO_INLINE void solo_full_fence(void)
{
    __asm__ volatile("lock orl $0, -8(%%rsp)" ::: "memory", "cc");
}
/* A locked instruction is a full fence here already. */
SOLO_INLINE void solo_full_fence_after_update(void) { atomic_signal_fence(memory_order_seq_cst); }
SOLO_INLINE bool solo_cpu_has_avx2(void) { return CPU_FEATURE_ACTIVE(AVX2); }
SOLO_INLINE bool solo_cpu_has_avx512(void)
{
    return CPU_FEATURE_ACTIVE(AVX512BW) && CPU_FEATURE_ACTIVE(AVX512DQ);
}
#else
#include <sched.h>

SOLO_INLINE void solo_yield(void) { sched_yield(); }
#if defined(__aarch64__)
SOLO_INLINE void solo_cpu_relax(void) { __asm__ volatile("isb"); }
#else
SOLO_INLINE void solo_cpu_relax(void) { atomic_signal_fence(memory_order_seq_cst); }
#endif
SOLO_INLINE void solo_full_fence(void) { atomic_thread_fence(memory_order_seq_cst); }
SOLO_INLINE void solo_full_fence_after_update(void) { solo_full_fence(); }
SOLO_INLINE bool solo_cpu_has_avx2(void) { return false; }
SOLO_INLINE bool solo_cpu_has_avx512(void) { return false; }
#endif
