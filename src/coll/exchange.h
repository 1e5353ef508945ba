/* The collectives that only move data. */
#pragma once

#include "coll/group.h"

void solo_broadcast(const struct solo_collective *collective);
void solo_fcollect(const struct solo_collective *collective);
void solo_alltoall(const struct solo_collective *collective);

/* A collect has two halves, because only after the first is the length of `dest` known. */
size_t solo_collect_measure(struct solo_collective *collective);
void solo_collect(const struct solo_collective *collective, size_t offset);
