/* Hooks for C++'s operator new and local statics. The linker takes this file only into a program
 * that has them. */
#include "intercept/instrumented/hooks.h"

#define WRAP_NEW(name)                            \
    void *__real_##name(size_t bytes);            \
    SOLO_EXPORT void *__wrap_##name(size_t bytes) \
    {                                             \
        void *block = __real_##name(bytes);       \
        hook_forget(block, bytes);                \
        return block;                             \
    }

WRAP_NEW(_Znwm)
WRAP_NEW(_Znam)

/* Once the static is there, the program's own acquiring load of the guard is all that runs. */
int __real___cxa_guard_acquire(void *guard);
SOLO_EXPORT int __wrap___cxa_guard_acquire(void *guard)
{
    int must_construct = __real___cxa_guard_acquire(guard);
    hook_acquire(guard);
    return must_construct;
}

#define GIVES_UP(name)                          \
    void __real_##name(void *guard);            \
    SOLO_EXPORT void __wrap_##name(void *guard) \
    {                                           \
        hook_release(guard);                    \
        __real_##name(guard);                   \
    }
GIVES_UP(__cxa_guard_release)
GIVES_UP(__cxa_guard_abort)
