/* Hooks for C++'s operator new. The linker takes this file only into a program that calls it. */
#include "tools/race/hooks/hooks.h"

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
