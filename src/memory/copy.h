/* Copies, short and strided. */
#pragma once

#include "model/operation.h"

#include <string.h>

/* Most collectives move one scalar, which is not worth a call. */
SOLO_INLINE void solo_copy(void *dest, const void *source, size_t bytes)
{
    if (bytes == 8) memmove(dest, source, 8);
    else if (bytes == 4) memmove(dest, source, 4);
    else if (bytes && dest != source) memmove(dest, source, bytes);
}

void solo_copy_large(void *dest, const void *source, size_t bytes);

/* memmove, for a put or a get. */
SOLO_INLINE void solo_copy_transfer(void *dest, const void *source, size_t bytes)
{
    if (SOLO_LIKELY(bytes < 8 * SOLO_MIB)) memmove(dest, source, bytes);
    else solo_copy_large(dest, source, bytes);
}

void solo_copy_strided(char *dest, size_t dest_step, const char *source, size_t source_step,
                       size_t piece_bytes, size_t pieces);
/* Copies between two spans that hold the same number of bytes. */
void solo_copy_span(struct solo_span dest, struct solo_span source);
