/* Criterion tests whose bodies run on several PEs. Link with SoloSHMEM and Criterion 2.4 or later.
 *
 *     ShmemTest(ring, passes_a_token, 4, .timeout = 10) { cr_assert(shmem_n_pes() == 4); }
 *
 * The test runs this executable again under oshrun. There the functions below stand in for
 * Criterion's: they run the one body, and print what its assertions would have sent to a runner. */
#ifndef SOLOSHMEM_CRITERION_H
#define SOLOSHMEM_CRITERION_H

#include "shmem/test_job.h"

#include <criterion/criterion.h>
#include <criterion/internal/assert/types.h>
#include <dlfcn.h>
#include <stdarg.h>

#define ShmemTest(...) SOLOSHMEM_TEST("", __VA_ARGS__, .sentinel_ = 0)
/* With options for oshrun first, such as "--explore=500" or "--repeat=10". */
#define ShmemTestWith(...) SOLOSHMEM_TEST(__VA_ARGS__, .sentinel_ = 0)

#define SOLOSHMEM_TEST(options, suite, name, npes, ...)                             \
    static void suite##_##name##_on_pe(void);                                       \
    CR_TEST_BASE(suite, name, __VA_ARGS__)                                          \
    {                                                                               \
        soloshmem_test_launch(#suite "/" #name, npes, options, __FILE__, __LINE__); \
    }                                                                               \
    __attribute__((constructor)) static void suite##_##name##_offer(void)           \
    {                                                                               \
        soloshmem_test_offer(#suite "/" #name, npes, suite##_##name##_on_pe,        \
                             &suite##_##name##_meta);                               \
    }                                                                               \
    static void suite##_##name##_on_pe(void)

/* One copy serves all the files of a test binary, and comes before Criterion's own. */
#define SOLOSHMEM_SHARED __attribute__((weak, visibility("default")))
#define SOLOSHMEM_CRITERIONS(name) \
    (__extension__(__typeof__(name) *) dlsym((void *)-1L /* RTLD_NEXT */, #name))

#ifdef __cplusplus
extern "C" {
#endif

struct soloshmem_test {
    void (*init)(void), (*body)(void), (*fini)(void); /* set only in a PE */
    int pe, has_failed;
    const struct criterion_test *test;
    const char *file;
    int line;
};
SOLOSHMEM_SHARED struct soloshmem_test soloshmem_test;

/* A test's own fixtures move to the PEs, where its body is. */
static inline void soloshmem_test_offer(const char *name, long long npes, void (*body)(void),
                                        const struct criterion_test *test)
{
    struct criterion_test_extra_data *extra = test->data;
    const char *wanted = getenv(SOLOSHMEM_TEST_VARIABLE);
    if (!extra->disabled) soloshmem_test_list(name, npes, !extra->signal && !extra->exit_code);
    if (wanted && strcmp(wanted, name) == 0) {
        soloshmem_test.init = extra->init;
        soloshmem_test.body = body;
        soloshmem_test.test = test;
        soloshmem_test.fini = extra->fini;
    }
    extra->init = extra->fini = NULL;
}

/* It is headed by the line of the assertion, or else by that of the test. */
static inline void soloshmem_test_fail(const struct soloshmem_test_job *job, int wanted)
{
    static char message[sizeof job->said + 128];
    struct criterion_assert_stats stats;
    char expectation[32] = "";
    if (wanted) snprintf(expectation, sizeof expectation, ", not %d", wanted);
    snprintf(message, sizeof message, "the job of %d PEs ended with status %d%s:\n%s", job->npes,
             job->status, expectation, job->said);
    memset(&stats, 0, sizeof stats);
    stats.message = message;
    stats.file = job->line ? job->file : soloshmem_test.file;
    stats.line = (unsigned)(job->line ? job->line : soloshmem_test.line);
    criterion_send_assert(&stats);
    criterion_abort_test();
}

/* A test that expects an exit code or a signal must itself end as its job has. */
static inline void soloshmem_test_launch(const char *name, long long npes, const char *options,
                                         const char *file, int line)
{
    static struct soloshmem_test_job job;
    struct criterion_test_extra_data expected; /* Criterion's own copy may be misaligned */
    memcpy(&expected, (const void *)criterion_current_test->data, sizeof expected);
    int wanted = expected.signal ? 128 + expected.signal : expected.exit_code;
    cr_assert(!getenv(SOLOSHMEM_TEST_VARIABLE), "ShmemTest needs Criterion as a shared library");
    soloshmem_test.file = file;
    soloshmem_test.line = line;
    soloshmem_test_run(&job, name, npes, options, wanted);
    if (job.status == SOLOSHMEM_TEST_SKIPPED && job.status != wanted)
        cr_skip_test("%.*s", (int)strcspn(job.said, "\n"), job.said);
    if (job.status != wanted || (wanted && job.line)) soloshmem_test_fail(&job, wanted);
    if (expected.signal) raise(expected.signal);
    else if (wanted) exit(job.status);
}

/* Criterion declares these as constants, and sets them only in its own workers. */
static inline void soloshmem_test_set_current(const char *variable, const void *value)
{
    void *place = dlsym((void *)0 /* RTLD_DEFAULT */, variable);
    if (place) memcpy(place, &value, sizeof value);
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
    soloshmem_note_test_result(1);
    fprintf(stderr, "%s:%zu" SOLOSHMEM_TEST_FAILURE "%d%s%s\n", file, line, soloshmem_test.pe,
            message && *message ? ": " : "", message ? message : "");
}

SOLOSHMEM_SHARED struct criterion_test_set *criterion_initialize(void)
{
    if (soloshmem_tests_are_listed()) exit(0);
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
    if (soloshmem_test.has_failed) shmem_global_exit(1);
    soloshmem_test_skip();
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
