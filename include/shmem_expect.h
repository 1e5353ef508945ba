/* How the tutorial's programs check their own results. */
#ifndef SOLOSHMEM_EXPECT_H
#define SOLOSHMEM_EXPECT_H

#include "shmem.h"

#include <stdio.h>
#include <stdlib.h>

/* The grader reads the complaint from a file, since a program may print anything. */
static inline void soloshmem_complain(int pe, const char *complaint)
{
    const char *marks = getenv("LESSON_MARKS");
    char path[4096];
    FILE *file = NULL;
    fflush(stdout);
    fprintf(stderr, "wrong on PE %d: %s\n", pe, complaint);
    if (marks && snprintf(path, sizeof path, "%s/wrong-%d", marks, pe) > 0) file = fopen(path, "w");
    if (!file) return;
    fprintf(file, "wrong on PE %d: %s", pe, complaint);
    fclose(file);
}

#ifndef SOLOSHMEM_LESSON_CHECK
static inline void expect(int holds, const char *complaint)
{
    if (holds) return;
    soloshmem_complain(shmem_my_pe(), complaint);
    shmem_global_exit(1);
}
#endif

#endif
