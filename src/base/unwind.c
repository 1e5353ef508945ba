/* Walks the stack with the compiler's unwind tables. */
#include "base/unwind.h"

#include "base/sanitizer.h"

#include <unwind.h>

struct walk {
    solo_frame_visitor *visit;
    void *state;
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

SOLO_UNSANITIZED static _Unwind_Reason_Code step(struct _Unwind_Context *context, void *state)
{
    struct walk *walk = state;
    int was_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &was_interrupted);
    const uintptr_t *slot = likely_slot(walk, context);
    struct solo_frame frame = {.address = (const void *)address};
    if (address && !was_interrupted && slot && *slot == address) frame.slot = slot;
    return walk->visit(frame, was_interrupted, walk->state) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static SOLO_THREAD_LOCAL volatile unsigned walks_under_way;

bool solo_is_unwinding(void) { return walks_under_way; }

void solo_walk_stack(solo_frame_visitor *visit, void *state)
{
    walks_under_way++;
    _Unwind_Backtrace(step, &(struct walk){visit, state});
    walks_under_way--;
}

struct callers {
    const void *first;
    struct solo_frame *frames;
    size_t count, most, skipped;
};

static bool add_caller(struct solo_frame frame, bool was_interrupted, void *state)
{
    enum { MOST_SKIPPED = 64 };
    struct callers *callers = state;
    if (!callers->count && callers->first && frame.address != callers->first)
        return ++callers->skipped < MOST_SKIPPED;
    if (!frame.address || was_interrupted) return false;
    bool recurs = false;
    for (size_t i = 0; i < callers->count; i++)
        recurs |= callers->frames[i].address == frame.address;
    callers->frames[callers->count++] = frame;
    return callers->count < callers->most && !recurs;
}

size_t solo_unwind(const void *first, struct solo_frame *frames, size_t most)
{
    struct callers callers = {first, frames, .most = most};
    solo_walk_stack(add_caller, &callers);
    return callers.count;
}
