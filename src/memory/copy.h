/* Strided copies. */
#pragma once

#include "pe/operation.h"

void solo_copy_strided(char *dest, size_t dest_step, const char *source, size_t source_step,
                       size_t piece_bytes, size_t pieces);
/* Copies between two spans that hold the same number of bytes. */
void solo_copy_span(struct solo_span dest, struct solo_span source);
