/* Strided copies. */
#include "memory/copy.h"

#include <string.h>

/* With a constant size, each piece is one load and one store. */
SOLO_INLINE void copy_pieces(char *dest, size_t dest_step, const char *source, size_t source_step,
                             size_t piece_bytes, size_t pieces)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < pieces; i++)
        memmove(dest + i * dest_step, source + i * source_step, piece_bytes);
}

/* A piece of `half` to twice `half` bytes, as its two ends, which may overlap. */
SOLO_INLINE void copy_ends(char *dest, size_t dest_step, const char *source, size_t source_step,
                           size_t piece_bytes, size_t pieces, size_t half)
{
    for (size_t last = piece_bytes - half; pieces--; dest += dest_step, source += source_step) {
        char head[16], tail[16];
        memcpy(head, source, half);
        memcpy(tail, source + last, half);
        memcpy(dest, head, half);
        memcpy(dest + last, tail, half);
    }
}

static void copy_odd_pieces(char *dest, size_t dest_step, const char *source, size_t source_step,
                            size_t piece_bytes, size_t pieces)
{
    if (piece_bytes < 4) copy_ends(dest, dest_step, source, source_step, piece_bytes, pieces, 2);
    else if (piece_bytes < 8)
        copy_ends(dest, dest_step, source, source_step, piece_bytes, pieces, 4);
    else if (piece_bytes < 16)
        copy_ends(dest, dest_step, source, source_step, piece_bytes, pieces, 8);
    else if (piece_bytes <= 32)
        copy_ends(dest, dest_step, source, source_step, piece_bytes, pieces, 16);
    else copy_pieces(dest, dest_step, source, source_step, piece_bytes, pieces);
}

void solo_copy_strided(char *dest, size_t dest_step, const char *source, size_t source_step,
                       size_t piece_bytes, size_t pieces)
{
    if (!piece_bytes || !pieces) return;
    if (dest_step == piece_bytes && source_step == piece_bytes) {
        solo_copy_transfer(dest, source, piece_bytes * pieces);
        return;
    }
    switch (piece_bytes) {
    case 1: copy_pieces(dest, dest_step, source, source_step, 1, pieces); break;
    case 2: copy_pieces(dest, dest_step, source, source_step, 2, pieces); break;
    case 4: copy_pieces(dest, dest_step, source, source_step, 4, pieces); break;
    case 8: copy_pieces(dest, dest_step, source, source_step, 8, pieces); break;
    case 16: copy_pieces(dest, dest_step, source, source_step, 16, pieces); break;
    default: copy_odd_pieces(dest, dest_step, source, source_step, piece_bytes, pieces);
    }
}

void solo_copy_span(struct solo_span dest, struct solo_span source)
{
    struct solo_span finer = dest.pieces > 1 ? dest : source;
    solo_copy_strided(dest.start, dest.pieces > 1 ? dest.step : finer.piece_bytes, source.start,
                      source.pieces > 1 ? source.step : finer.piece_bytes, finer.piece_bytes,
                      finer.pieces);
}
