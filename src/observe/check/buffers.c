/* The checker's rules for any buffer. */
#include "observe/check/check.h"

void solo_check_alignment(const struct solo_call *call, const char *argument, const void *address,
                          size_t alignment)
{
    if ((uintptr_t)address & (alignment - 1) && solo_is_checking())
        solo_fail(call, SOLO_MISALIGNED,
                  "a cast from a pointer to a smaller type is the usual cause",
                  "with %s at %s, which is not aligned to %zu bytes", argument,
                  solo_name_object(address).text, alignment);
}

static size_t alignment_of(const struct solo_routine *routine)
{
    if (routine->type == SOLO_BYTES) return 1;
    return solo_is_complex(routine->type) ? routine->size / 2U : routine->size;
}

void solo_check_buffer(const struct solo_call *call, const char *argument, struct solo_span span)
{
    if (!span.piece_bytes) return;
    solo_check_bounds(call, argument, span.start, solo_extent(span));
    solo_check_alignment(call, argument, span.start, alignment_of(call->routine));
    /* Compilers align a 16-byte pair of longs to 8, and no library minds. */
    size_t size = solo_min(call->routine->size, sizeof(uint64_t));
    if (call->routine->type == SOLO_BYTES && (uintptr_t)span.start & (size - 1) &&
        solo_is_checking())
        solo_warn(
            call, SOLO_MISALIGNED,
            "a routine for elements of a fixed size needs them aligned: the mem routines do not",
            "with %s at %s, which is not aligned to %zu bytes", argument,
            solo_is_writable(span.start, 1) ? solo_name_object(span.start).text : "a local buffer",
            size);
}

void solo_check_apart(const struct solo_call *call, const char *first, struct solo_span a,
                      const char *second, struct solo_span b)
{
    if (solo_is_checking() && solo_spans_overlap(a, b))
        solo_fail(call, SOLO_OVERLAP, "use two separate buffers",
                  "with %s and %s overlapping, at %s", first, second,
                  solo_name_object(a.start > b.start ? a.start : b.start).text);
}
