/* Walks the stack with the compiler's unwind tables. */
#include "base/unwind.h"

#include "base/sanitizer.h"

#include <unwind.h>

struct walk {
    const void *first;
    struct solo_frame *frames;
    size_t count, most, skipped;
    uintptr_t callees_record;
};

#if defined(__aarch64__)
/* The link register is saved beside the frame pointer. */
static const uintptr_t *likely_slot(struct walk *walk, struct _Unwind_Context *frame)
{
    enum { FRAME_POINTER = 29 };
    uintptr_t record = walk->callees_record;
    walk->callees_record = _Unwind_GetGR(frame, FRAME_POINTER);
    return record > (uintptr_t)__builtin_frame_address(0) && record < _Unwind_GetCFA(frame)
               ? (const uintptr_t *)record + 1
               : NULL;
}
#else
/* A call pushes it. */
static const uintptr_t *likely_slot(struct walk *walk, struct _Unwind_Context *frame)
{
    (void)walk;
    return (const uintptr_t *)_Unwind_GetCFA(frame) - 1;
}
#endif

SOLO_UNSANITIZED static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *state)
{
    enum { MOST_SKIPPED = 64 };
    struct walk *walk = state;
    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
    const uintptr_t *slot = likely_slot(walk, frame);
    if (!walk->count && walk->first && address != (uintptr_t)walk->first)
        return ++walk->skipped < MOST_SKIPPED ? _URC_NO_REASON : _URC_END_OF_STACK;
    if (!address || was_interrupted) return _URC_END_OF_STACK;
    bool recurs = false;
    for (size_t i = 0; i < walk->count; i++)
        recurs |= (uintptr_t)walk->frames[i].address == address;
    walk->frames[walk->count++] =
        (struct solo_frame){(const void *)address, slot && *slot == address ? slot : NULL};
    return walk->count < walk->most && !recurs ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static SOLO_THREAD_LOCAL volatile unsigned walks_under_way;

bool solo_is_unwinding(void) { return walks_under_way; }

size_t solo_unwind(const void *first, struct solo_frame *frames, size_t most)
{
    struct walk walk = {first, frames, .most = most};
    walks_under_way++;
    _Unwind_Backtrace(visit, &walk);
    walks_under_way--;
    return walk.count;
}
