/* Strided copies, and the general form of every remote access. */
#include "sync/remote.h"

#include <string.h>

/* With a constant size, each piece is one load and one store. */
SOLO_INLINE void copy_pieces(char *dest, size_t dest_step, const char *source, size_t source_step,
                             size_t piece_bytes, size_t pieces)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < pieces; i++)
        memmove(dest + i * dest_step, source + i * source_step, piece_bytes);
}

void solo_copy_strided(char *dest, size_t dest_step, const char *source, size_t source_step,
                       size_t piece_bytes, size_t pieces)
{
    if (!piece_bytes || !pieces) return;
    if (dest_step == piece_bytes && source_step == piece_bytes) {
        memmove(dest, source, piece_bytes * pieces);
        return;
    }
    switch (piece_bytes) {
    case 1: copy_pieces(dest, dest_step, source, source_step, 1, pieces); break;
    case 2: copy_pieces(dest, dest_step, source, source_step, 2, pieces); break;
    case 4: copy_pieces(dest, dest_step, source, source_step, 4, pieces); break;
    case 8: copy_pieces(dest, dest_step, source, source_step, 8, pieces); break;
    case 16: copy_pieces(dest, dest_step, source, source_step, 16, pieces); break;
    default: copy_pieces(dest, dest_step, source, source_step, piece_bytes, pieces);
    }
}

void solo_copy_span(struct solo_span dest, struct solo_span source)
{
    struct solo_span finer = dest.pieces > 1 ? dest : source;
    solo_copy_strided(dest.start, dest.pieces > 1 ? dest.step : finer.piece_bytes, source.start,
                      source.pieces > 1 ? source.step : finer.piece_bytes, finer.piece_bytes,
                      finer.pieces);
}

uint64_t solo_perform(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_span mapped = access->remote_span;
    mapped.start = access->mapped;
    if (routine->family == SOLO_ATOMIC) {
        uint64_t old = solo_atomic(routine, access->target, access->remote, access->mapped,
                                   access->value, access->condition);
        uint32_t narrow = (uint32_t)old;
        if (access->local)
            memcpy(access->local, routine->size == 4 ? (void *)&narrow : &old, routine->size);
        return old;
    }
    if (routine->family == SOLO_GET) {
        solo_copy_span(access->local_span, mapped);
        return 0;
    }
    solo_copy_span(mapped, access->local_span);
    solo_notify(access->target, access->remote, solo_extent(mapped));
    if (access->signal)
        solo_signal(access->target, access->signal, access->mapped_signal, access->value,
                    access->signal_op);
    return 0;
}
