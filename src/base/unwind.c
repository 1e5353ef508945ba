/* Walks the stack with the compiler's unwind tables. */
#include "base/unwind.h"

#include "base/sanitizer.h"
#include "base/state_hash.h"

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

/* Those that a callee must preserve, by their numbers in DWARF. */
#if defined(__aarch64__)
static const int preserved[] = {19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
                                29, 72, 73, 74, 75, 76, 77, 78, 79};
#else
static const int preserved[] = {3, 6, 12, 13, 14, 15};
#endif

_Static_assert(SOLO_COUNT(preserved) == SOLO_PRESERVED_REGISTERS, "one number for each");

struct capture {
    uintptr_t caller, stack_top;
    uintptr_t hashed_to; /* 0 until the caller's frame is reached */
    struct solo_thread_state *state;
};

static _Unwind_Reason_Code capture_frame(struct _Unwind_Context *context, void *argument)
{
    struct capture *capture = argument;
    struct solo_thread_state *state = capture->state;
    uintptr_t address = _Unwind_GetIP(context), stack = _Unwind_GetCFA(context);
    if (!capture->hashed_to && address != capture->caller) return _URC_NO_REASON;
    if (!capture->hashed_to) state->hash = capture->hashed_to = stack;
    if (!address || stack < capture->hashed_to || stack > capture->stack_top)
        return _URC_END_OF_STACK;
    struct solo_frame_state *frame = &state->frames[state->frame_count++];
    frame->address = (const void *)address;
    /* The callee may have saved these in its frame, which is to be hashed without them. */
    for (size_t i = 0; i < SOLO_COUNT(preserved); i++) {
        frame->registers[i] = _Unwind_GetGR(context, preserved[i]);
        _Unwind_SetGR(context, preserved[i], 0);
    }
    state->hash = solo_mix(state->hash + address) +
                  solo_hash_bytes((const void *)capture->hashed_to, stack - capture->hashed_to);
    for (size_t i = 0; i < SOLO_COUNT(preserved); i++)
        _Unwind_SetGR(context, preserved[i], frame->registers[i]);
    capture->hashed_to = stack;
    return state->frame_count < SOLO_COUNT(state->frames) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

bool solo_capture_state(const void *caller, uintptr_t stack_top, struct solo_thread_state *state)
{
    struct capture capture = {(uintptr_t)caller, stack_top, .state = state};
    state->frame_count = 0;
    walks_under_way++;
    _Unwind_Backtrace(capture_frame, &capture);
    walks_under_way--;
    if (!state->frame_count) return false;
    state->hash += solo_hash_bytes((const void *)capture.hashed_to, stack_top - capture.hashed_to);
    return true;
}
