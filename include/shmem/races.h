/* oshcc --races puts this in front of each source file. Programs need not include it.
 *
 * The compiler turns these built-in functions into loads and stores after it has instrumented the
 * code, so they are made real calls. C++ libraries use them, and so do fortified headers. */
#ifndef SOLOSHMEM_RACES_H
#define SOLOSHMEM_RACES_H
#pragma GCC system_header

#undef _FORTIFY_SOURCE

#ifndef __ASSEMBLER__
#define SOLOSHMEM_LIBC(name, parameters) \
    void *soloshmem_##name parameters __asm__(#name) __attribute__((__nothrow__))
#ifdef __cplusplus
extern "C" {
#endif
SOLOSHMEM_LIBC(__tsan_memcpy, (void *, const void *, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__tsan_memmove, (void *, const void *, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__tsan_memset, (void *, int, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__memcpy_chk, (void *, const void *, __SIZE_TYPE__, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__memmove_chk, (void *, const void *, __SIZE_TYPE__, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__mempcpy_chk, (void *, const void *, __SIZE_TYPE__, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__memset_chk, (void *, int, __SIZE_TYPE__, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__strcpy_chk, (char *, const char *, __SIZE_TYPE__));
SOLOSHMEM_LIBC(__strncpy_chk, (char *, const char *, __SIZE_TYPE__, __SIZE_TYPE__));

/* A search need not try each value that a wait can return, if the program ignores it. The compiler
 * drops a call of a pure function whose result is unused, so that call shows a use. */
void __solo_will_show_use(void) __attribute__((__nothrow__));
unsigned long __solo_show_use(unsigned long) __attribute__((__pure__, __nothrow__));
unsigned long soloshmem_signal_wait(unsigned long *, int,
                                    unsigned long) __asm__("shmem_signal_wait_until");
#if defined(__OPTIMIZE__) && !defined(__clang__)
extern __inline __attribute__((__gnu_inline__, __always_inline__, __artificial__)) unsigned long
shmem_signal_wait_until(unsigned long *sig_addr, int cmp, unsigned long cmp_value)
{
    __solo_will_show_use();
    return __solo_show_use(soloshmem_signal_wait(sig_addr, cmp, cmp_value));
}
#endif
#ifdef __cplusplus
}
#endif

#define __builtin_memcpy(...) soloshmem___tsan_memcpy(__VA_ARGS__)
#define __builtin_memmove(...) soloshmem___tsan_memmove(__VA_ARGS__)
#define __builtin_memset(...) soloshmem___tsan_memset(__VA_ARGS__)
#define __builtin___memcpy_chk(...) soloshmem___memcpy_chk(__VA_ARGS__)
#define __builtin___memmove_chk(...) soloshmem___memmove_chk(__VA_ARGS__)
#define __builtin___mempcpy_chk(...) soloshmem___mempcpy_chk(__VA_ARGS__)
#define __builtin___memset_chk(...) soloshmem___memset_chk(__VA_ARGS__)
#define __builtin___strcpy_chk(...) ((char *)soloshmem___strcpy_chk(__VA_ARGS__))
#define __builtin___strncpy_chk(...) ((char *)soloshmem___strncpy_chk(__VA_ARGS__))
#endif
#endif
