/* Criterion tests whose bodies run on several PEs. Link with SoloSHMEM and Criterion 2.4 or later.
 *
 *     ShmemTest(ring, passes_a_token, 4, .timeout = 10) { cr_assert(shmem_n_pes() == 4); }
 *
 * The test runs this executable again under oshrun. There the functions below stand in for
 * Criterion's: they run the one body, and print what its assertions would have sent to a runner. */
#ifndef SOLOSHMEM_CRITERION_H
#define SOLOSHMEM_CRITERION_H

#include "shmemx.h"

#include <criterion/criterion.h>
#include <criterion/internal/assert/types.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define ShmemTest(...) SOLOSHMEM_TEST("", __VA_ARGS__, .sentinel_ = 0)
/* With options for oshrun first, such as "--explore=500" or "--repeat=10". */
#define ShmemTestWith(...) SOLOSHMEM_TEST(__VA_ARGS__, .sentinel_ = 0)

#define SOLOSHMEM_TEST(options, suite, name, npes, ...)                                         \
    static void suite##_##name##_on_pe(void);                                                   \
    CR_TEST_BASE(suite, name, __VA_ARGS__)                                                      \
    {                                                                                           \
        soloshmem_test_launch(#suite "/" #name, npes, options);                                 \
    }                                                                                           \
    __attribute__((constructor)) static void suite##_##name##_offer(void)                       \
    {                                                                                           \
        soloshmem_test_offer(#suite "/" #name, suite##_##name##_on_pe, &suite##_##name##_meta); \
    }                                                                                           \
    static void suite##_##name##_on_pe(void)

/* One copy serves all the files of a test binary, and comes before Criterion's own. */
#define SOLOSHMEM_SHARED __attribute__((weak, visibility("default")))
#define SOLOSHMEM_CRITERIONS(name) \
    (__extension__(__typeof__(name) *) dlsym((void *)-1L /* RTLD_NEXT */, #name))
#define SOLOSHMEM_TEST_VARIABLE "SOLOSHMEM_TEST"

#ifdef __cplusplus
extern "C" {
#endif

extern char **environ;
enum { SOLOSHMEM_TEST_SKIPPED = 77 };

struct soloshmem_test {
    void (*init)(void), (*body)(void), (*fini)(void); /* set only in a PE */
    int pe, has_failed;
    const struct criterion_test *test;
};
SOLOSHMEM_SHARED struct soloshmem_test soloshmem_test;

/* A test's own fixtures move to the PEs, where its body is. */
static inline void soloshmem_test_offer(const char *name, void (*body)(void),
                                        const struct criterion_test *test)
{
    struct criterion_test_extra_data *extra = test->data;
    const char *wanted = getenv(SOLOSHMEM_TEST_VARIABLE);
    if (wanted && strcmp(wanted, name) == 0) {
        soloshmem_test.init = extra->init;
        soloshmem_test.body = body;
        soloshmem_test.test = test;
        soloshmem_test.fini = extra->fini;
    }
    extra->init = extra->fini = NULL;
}

static inline void soloshmem_test_become_launcher(const char *name, int npes, const char *options,
                                                  pid_t test)
{
    char pes[16], program[32], choice[512], all_options[1024];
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
                             program,
                             NULL};
    char **kept = environ;
    snprintf(pes, sizeof pes, "%d", npes);
    snprintf(program, sizeof program, "/proc/%d/exe", (int)test);
    snprintf(choice, sizeof choice, SOLOSHMEM_TEST_VARIABLE "=%s", name);
    snprintf(all_options, sizeof all_options, "SOLOSHMEM_TEST_OPTIONS=%s %s",
             inherited ? inherited : "", options);
    /* These would make each PE take itself for one of Criterion's sandboxes. */
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "BXFI_", strlen("BXFI_")) != 0) *kept++ = *variable;
    *kept = NULL;
    /* Criterion kills a test that runs out of time, and the job must go with it. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execv(command[0], (char **)(uintptr_t)command);
    perror("cannot run the oshrun that belongs to this library");
    _exit(1);
}

/* A test that expects an exit code or a signal must itself end as its job has. */
static inline void soloshmem_test_conclude(int npes, int status, const char *said)
{
    struct criterion_test_extra_data expected; /* Criterion's own copy may be misaligned */
    memcpy(&expected, (const void *)criterion_current_test->data, sizeof expected);
    int wanted = expected.signal ? 128 + expected.signal : expected.exit_code;
    if (status == SOLOSHMEM_TEST_SKIPPED && status != wanted)
        cr_skip_test("%.*s", (int)strcspn(said, "\n"), said);
    cr_assert(status == wanted || wanted, "the job of %d PEs ended with status %d:\n%s", npes,
              status, said);
    cr_assert(status == wanted, "the job of %d PEs ended with status %d, not %d:\n%s", npes, status,
              wanted, said);
    cr_assert(!wanted || !strstr(said, ": assertion failed on PE "), "%s", said);
    if (!wanted) fputs(said, stderr);
    else if (expected.signal) raise(expected.signal);
    else exit(status);
}

/* Criterion declares these as constants, and sets them only in its own workers. */
static inline void soloshmem_test_set_current(const char *variable, const void *value)
{
    void *place = dlsym((void *)0 /* RTLD_DEFAULT */, variable);
    if (place) memcpy(place, &value, sizeof value);
}

static inline void soloshmem_test_launch(const char *name, int npes, const char *options)
{
    static char said[16384];
    char piece[4096];
    size_t length = 0;
    int ends[2], status = 0;
    cr_assert(!getenv(SOLOSHMEM_TEST_VARIABLE), "ShmemTest needs Criterion as a shared library");
    cr_assert(pipe(ends) == 0, "cannot make a pipe: %s", strerror(errno));
    pid_t test = getpid(), launcher = fork();
    cr_assert(launcher >= 0, "cannot start oshrun: %s", strerror(errno));
    if (launcher == 0) {
        dup2(ends[1], STDERR_FILENO);
        soloshmem_test_become_launcher(name, npes, options, test);
    }
    close(ends[1]);
    /* The end is kept, because that is where a failure is explained. */
    for (ssize_t count;
         (count = read(ends[0], piece, sizeof piece)) > 0 || (count && errno == EINTR);) {
        if (count < 0) continue;
        if (length + (size_t)count >= sizeof said)
            memmove(said, said + sizeof piece, length -= sizeof piece);
        memcpy(said + length, piece, (size_t)count);
        length += (size_t)count;
    }
    said[length] = '\0';
    close(ends[0]);
    while (waitpid(launcher, &status, 0) < 0 && errno == EINTR) {}
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    soloshmem_test_conclude(npes, status, said);
}

static inline void soloshmem_test_print_values(const struct cri_assert_node *node)
{
    if (node->repr && !node->pass) fprintf(stderr, "  PE %d: %s\n", soloshmem_test.pe, node->repr);
    for (int i = 0; i < CRI_ASSERT_MAX_PARAMS && node->params[i].name && !node->pass; i++)
        if (node->params[i].type == CRI_ASSERT_RT_STR)
            fprintf(stderr, "  PE %d:   %s: %s\n", soloshmem_test.pe, node->params[i].name,
                    (const char *)node->params[i].data);
    for (unsigned i = 0; i < node->nchild; i++) soloshmem_test_print_values(&node->children[i]);
}

static inline void soloshmem_test_note_failure(const char *file, size_t line, const char *message)
{
    soloshmem_test.has_failed = 1;
    fprintf(stderr, "%s:%zu: assertion failed on PE %d%s%s\n", file, line, soloshmem_test.pe,
            message && *message ? ": " : "", message ? message : "");
}

SOLOSHMEM_SHARED struct criterion_test_set *criterion_initialize(void)
{
    if (!soloshmem_test.body) return SOLOSHMEM_CRITERIONS(criterion_initialize)();
    static struct criterion_suite suite;
    suite.name = soloshmem_test.test->category;
    soloshmem_test_set_current("criterion_current_test", soloshmem_test.test);
    soloshmem_test_set_current("criterion_current_suite", &suite);
    shmem_init();
    soloshmem_test.pe = shmem_my_pe();
    if (soloshmem_test.init) soloshmem_test.init();
    soloshmem_test.body();
    if (soloshmem_test.fini) soloshmem_test.fini();
    shmem_finalize();
    exit(soloshmem_test.has_failed);
}

SOLOSHMEM_SHARED void criterion_send_assert(struct criterion_assert_stats *stats)
{
    if (!soloshmem_test.body) SOLOSHMEM_CRITERIONS(criterion_send_assert)(stats);
    else if (!stats->passed) soloshmem_test_note_failure(stats->file, stats->line, stats->message);
}

SOLOSHMEM_SHARED void cri_assert_node_send(const char *file, size_t line,
                                           struct cri_assert_node *tree)
{
    if (!soloshmem_test.body) {
        SOLOSHMEM_CRITERIONS(cri_assert_node_send)(file, line, tree);
        return;
    }
    soloshmem_test_note_failure(file, line, tree->message);
    soloshmem_test_print_values(tree);
}

SOLOSHMEM_SHARED void cri_asserts_passed_incr(void)
{
    /* Looked up once, because every assertion that holds comes here. */
    static void (*known)(void);
    if (soloshmem_test.body) return;
    void (*count)(void) = __atomic_load_n(&known, __ATOMIC_RELAXED);
    if (!count)
        __atomic_store_n(&known, count = SOLOSHMEM_CRITERIONS(cri_asserts_passed_incr),
                         __ATOMIC_RELAXED);
    count();
}

SOLOSHMEM_SHARED void criterion_continue_test(void)
{
    if (!soloshmem_test.body) SOLOSHMEM_CRITERIONS(criterion_continue_test)();
}

SOLOSHMEM_SHARED void criterion_abort_test(void)
{
    if (soloshmem_test.body) shmem_global_exit(1);
    SOLOSHMEM_CRITERIONS(criterion_abort_test)();
    abort();
}

SOLOSHMEM_SHARED void criterion_skip_test(const char *format, ...)
{
    char reason[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (!soloshmem_test.body) SOLOSHMEM_CRITERIONS(criterion_skip_test)("%s", reason);
    fprintf(stderr, "%s\n", reason);
    shmem_global_exit(soloshmem_test.has_failed ? 1 : SOLOSHMEM_TEST_SKIPPED);
    abort();
}

SOLOSHMEM_SHARED void cr_log(enum criterion_severity severity, const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (soloshmem_test.body) fprintf(stderr, "PE %d: %s\n", soloshmem_test.pe, message);
    else SOLOSHMEM_CRITERIONS(cr_log)(severity, "%s", message);
}

#ifdef __cplusplus
}
#endif

#endif
