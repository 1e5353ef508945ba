/* How a lesson's program checks its own result. The verdict rests on the lesson's check.c. */
#pragma once

#include <shmem.h>
#include <stdio.h>

static inline void expect(int holds, const char *complaint)
{
    if (holds) return;
    fprintf(stderr, "wrong on PE %d: %s\n", shmem_my_pe(), complaint);
    shmem_global_exit(1);
}
