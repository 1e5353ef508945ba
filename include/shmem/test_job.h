/* What shmem_criterion.h and shmem_gtest.h share: a test runs its own executable again under
 * oshrun. Programs need not include this. */
#ifndef SOLOSHMEM_TEST_JOB_H
#define SOLOSHMEM_TEST_JOB_H

#include "../shmemx.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define SOLOSHMEM_TEST_VARIABLE "SOLOSHMEM_TEST"
#define SOLOSHMEM_TEST_FAILURE ": assertion failed on PE "

/* Gives a test several counts of PEs, each from 1 to 62, in place of one. */
#define ShmemPes(...) soloshmem_test_counts(#__VA_ARGS__, __VA_ARGS__, -1)

#ifdef __cplusplus
extern "C" {
#endif

extern char **environ;
#ifndef __cplusplus
int putenv(char *); /* which strict C leaves undeclared */
#endif
enum { SOLOSHMEM_TEST_SKIPPED = 77 };

/* Tells oshrun that this PE has failed an assertion, or else that it skips the test. */
void soloshmem_note_test_result(int has_failed);

/* The other PEs may yet fail, and a failure wins. So this one only waits, and oshrun ends the job
 * when none of them can go on. */
static inline void soloshmem_test_skip(void)
{
    static long never;
    fflush(NULL);
    soloshmem_note_test_result(0);
    shmem_long_wait_until(&never, SHMEM_CMP_NE, 0);
}

/* Several counts are the bits of a negative number. */
static inline long long soloshmem_test_counts(const char *text, ...)
{
    long long bits = 0;
    va_list counts;
    va_start(counts, text);
    for (int count; (count = va_arg(counts, int)) != -1; bits |= 1LL << count) {
        if (count >= 1 && count <= 62) continue;
        fprintf(stderr, "ShmemPes(%s) needs counts from 1 to 62\n", text);
        exit(2);
    }
    va_end(counts);
    return -bits;
}

/* The first is that after -1, and -1 follows the last. */
static inline int soloshmem_test_next_count(long long counts, int count)
{
    if (counts >= 0) return count < 0 ? (int)counts : -1;
    while (++count < 63)
        if (-counts >> count & 1) return count;
    return -1;
}

/* oshverify asks for the list, and then starts each job itself. */
static inline int soloshmem_tests_are_listed(void)
{
    return getenv("SOLOSHMEM_LIST_TESTS") != NULL;
}

static inline void soloshmem_test_list(const char *name, long long counts, int is_ordinary)
{
    for (int npes = -1;
         soloshmem_tests_are_listed() && (npes = soloshmem_test_next_count(counts, npes)) >= 0;)
        printf("\nsoloshmem-test %s %d %d\n", name, npes, is_ordinary);
}

static inline void soloshmem_test_become_launcher(const char *name, int npes, const char *options,
                                                  pid_t test)
{
    char pes[16], program[32], choice[512], all_options[1024], filter[512];
    const char *inherited = getenv("SOLOSHMEM_TEST_OPTIONS");
    const char *command[] = {shmemx_launcher_path(),
                             "-np",
                             pes,
                             "-x",
                             choice,
                             "-x",
                             getenv("SHMEM_CHECK") ? "SHMEM_CHECK" : "SHMEM_CHECK=1",
                             "-x",
                             all_options,
                             "-x",
                             filter,
                             "-x",
                             "GTEST_ALSO_RUN_DISABLED_TESTS=1",
                             program,
                             NULL};
    char **kept = environ;
    snprintf(pes, sizeof pes, "%d", npes);
    snprintf(program, sizeof program, "/proc/%d/exe", (int)test);
    snprintf(choice, sizeof choice, SOLOSHMEM_TEST_VARIABLE "=%s", name);
    snprintf(filter, sizeof filter, "GTEST_FILTER=%s", name);
    snprintf(all_options, sizeof all_options, "SOLOSHMEM_TEST_OPTIONS=%s %s",
             inherited ? inherited : "", options);
    /* These would make each PE take itself for a sandbox or a shard, or write a report. */
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "BXFI_", strlen("BXFI_")) != 0 &&
            strncmp(*variable, "GTEST_", strlen("GTEST_")) != 0 &&
            strncmp(*variable, "XML_OUTPUT_FILE=", strlen("XML_OUTPUT_FILE=")) != 0)
            *kept++ = *variable;
    *kept = NULL;
    /* A runner may kill a test that runs out of time, and the job must go with it. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execv(command[0], (char **)(uintptr_t)command);
    perror("cannot run the oshrun that belongs to this library");
    _exit(1);
}

struct soloshmem_test_job {
    int npes, status;
    char said[16384]; /* the end of its standard error, where a failure is explained */
    /* Of the first assertion that has failed. The line is 0 if there is none. */
    char file[1024];
    int line;
};

static inline void soloshmem_test_find_assertion(struct soloshmem_test_job *job)
{
    const char *start = strstr(job->said, SOLOSHMEM_TEST_FAILURE), *colon = NULL;
    job->line = 0;
    for (; start && start > job->said && start[-1] != '\n'; start--)
        if (!colon && start[-1] == ':') colon = start - 1;
    if (!colon) return;
    snprintf(job->file, sizeof job->file, "%.*s", (int)(colon - start), start);
    job->line = (int)strtol(colon + 1, NULL, 10);
}

static inline void soloshmem_test_run_one(struct soloshmem_test_job *job, const char *name,
                                          int npes, const char *options)
{
    char piece[4096];
    size_t length = 0;
    int ends[2], status = 0;
    pid_t test = getpid(), launcher = pipe(ends) == 0 ? fork() : -1;
    job->npes = npes;
    if (launcher < 0) {
        snprintf(job->said, sizeof job->said, "cannot start oshrun: %s", strerror(errno));
        job->status = 126;
        job->line = 0;
        return;
    }
    if (launcher == 0) {
        dup2(ends[1], STDERR_FILENO);
        soloshmem_test_become_launcher(name, npes, options, test);
    }
    close(ends[1]);
    for (ssize_t count;
         (count = read(ends[0], piece, sizeof piece)) > 0 || (count && errno == EINTR);) {
        if (count < 0) continue;
        if (length + (size_t)count >= sizeof job->said)
            memmove(job->said, job->said + sizeof piece, length -= sizeof piece);
        memcpy(job->said + length, piece, (size_t)count);
        length += (size_t)count;
    }
    job->said[length] = '\0';
    close(ends[0]);
    while (waitpid(launcher, &status, 0) < 0 && errno == EINTR) {}
    job->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    soloshmem_test_find_assertion(job);
}

/* Stops at the first job that does not end with the status that is wanted. The test is skipped only
 * if each of them is. */
static inline void soloshmem_test_run(struct soloshmem_test_job *job, const char *name,
                                      long long counts, const char *options, int wanted)
{
    int has_passed = 0;
    /* For oshverify, which would otherwise look for the cause. */
    static char ends_badly[] = "SOLOSHMEM_TEST_ENDS_BADLY=1";
    if (wanted) putenv(ends_badly);
    for (int npes = -1; (npes = soloshmem_test_next_count(counts, npes)) >= 0;) {
        soloshmem_test_run_one(job, name, npes, options);
        if (job->status != wanted && job->status != SOLOSHMEM_TEST_SKIPPED) return;
        if (wanted && job->line) return;
        has_passed |= job->status == wanted;
        if (!job->status) fputs(job->said, stderr);
    }
    if (has_passed) job->status = wanted;
}

#ifdef __cplusplus
}
#endif

#endif
