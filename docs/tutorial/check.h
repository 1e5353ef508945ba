/* What a lesson's check.c includes. It is linked with an answer, whose code has no say in it. */
#pragma once

#define SOLOSHMEM_LESSON_CHECK
#include <fcntl.h>
#include <pshmem.h>
#include <shmem_expect.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Declares a static or global variable of the answer: extern long total ANSWERS(total); */
#define ANSWERS(name) __asm__("answers_" #name)

/* The lesson defines it. It runs on each PE when the program has ended, so it makes no calls. */
static void check(int me, int npes);

static void require(int holds, const char *complaint)
{
    if (holds) return;
    const char *me = getenv("SHMEM_PE");
    soloshmem_complain(me ? (int)strtol(me, NULL, 10) : 0, complaint);
    _Exit(1);
}

/* The mark tells the grader that the check has run. */
__attribute__((destructor)) static void after_finalize(void)
{
    const char *me = getenv("SHMEM_PE"), *npes = getenv("SHMEM_NPES"),
               *marks = getenv("LESSON_MARKS");
    char path[4096];
    int is_running;
    shmem_query_initialized(&is_running);
    if (is_running || !me || !npes) return;
    check((int)strtol(me, NULL, 10), (int)strtol(npes, NULL, 10));
    if (!marks) return;
    snprintf(path, sizeof path, "%s/checked-%s", marks, me);
    close(creat(path, 0600));
}
