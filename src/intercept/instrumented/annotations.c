/* Hooks for the annotations with which programs describe their own synchronisation to
 * ThreadSanitizer. They are weak, because some libraries bring empty ones. */
#include "intercept/instrumented/hooks.h"

#define ANNOTATION __attribute__((weak)) SOLO_EXPORT
#define IGNORED(name) \
    ANNOTATION void name(void) {}

ANNOTATION void __tsan_acquire(void *object) { hook_acquire(object); }
ANNOTATION void __tsan_release(void *object) { hook_release(object); }

ANNOTATION void __tsan_mutex_post_lock(void *mutex, unsigned flags)
{
    enum { TRY_FAILED = 1 << 5 };
    if (!(flags & TRY_FAILED)) hook_acquire(mutex);
}

ANNOTATION int __tsan_mutex_pre_unlock(void *mutex)
{
    hook_release(mutex);
    return 0;
}

ANNOTATION void AnnotateHappensBefore(const char *file, int line, const void *object)
{
    (void)file, (void)line, hook_release(object);
}
ANNOTATION void AnnotateHappensAfter(const char *file, int line, const void *object)
{
    (void)file, (void)line, hook_acquire(object);
}

IGNORED(__tsan_mutex_create)
IGNORED(__tsan_mutex_destroy)
IGNORED(__tsan_mutex_pre_lock)
IGNORED(__tsan_mutex_post_unlock)
IGNORED(__tsan_mutex_pre_signal)
IGNORED(__tsan_mutex_post_signal)
IGNORED(__tsan_mutex_pre_divert)
IGNORED(__tsan_mutex_post_divert)
