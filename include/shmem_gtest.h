/* GoogleTest tests whose bodies run on several PEs. Link with SoloSHMEM and GoogleTest 1.10 or
 * later.
 *
 *     ShmemTest(Ring, PassesAToken, 4) { EXPECT_EQ(shmem_n_pes(), 4); }
 *
 * The test runs this executable again under oshrun, and gives one result for the whole job. In the
 * PEs a listener of ours takes the place of GoogleTest's printer. */
#ifndef SOLOSHMEM_GTEST_H
#define SOLOSHMEM_GTEST_H

#include "shmem/test_job.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <string>

#define ShmemTest(suite, name, npes) SOLOSHMEM_TEST("", ::testing::Test, suite, name, npes)
/* With a fixture, whose SetUp and TearDown run on the PEs. */
#define ShmemTestF(fixture, name, npes) SOLOSHMEM_TEST("", fixture, fixture, name, npes)
/* With options for oshrun first, such as "--explore=500" or "--repeat=10". */
#define ShmemTestWith(options, suite, name, npes) \
    SOLOSHMEM_TEST(options, ::testing::Test, suite, name, npes)

#define SOLOSHMEM_TEST(options, fixture, suite, name, npes)                             \
    namespace                                                                           \
    {                                                                                   \
    struct suite##_##name##_Test : fixture {                                            \
        void TestBody() override;                                                       \
    };                                                                                  \
    const bool suite##_##name##_is_offered =                                            \
        ::soloshmem::offer_test<fixture, suite##_##name##_Test>(                        \
            #suite, #name,                                                              \
            ::soloshmem::TestJob{#suite "." #name, npes, options, __FILE__, __LINE__}); \
    }                                                                                   \
    void suite##_##name##_Test::TestBody()

namespace soloshmem
{

struct TestJob {
    const char *name;
    long long npes;
    const char *options, *file;
    int line;
};

/* Stands for the test in the process that the user has started. */
template <typename Fixture> struct TestLauncher : Fixture {
    explicit TestLauncher(TestJob job) : soloshmem_job(job) {}
    void SetUp() override {}
    void TearDown() override {}
    void TestBody() override
    {
        static soloshmem_test_job run;
        const TestJob &job = soloshmem_job;
        fflush(stdout);
        soloshmem_test_run(&run, job.name, job.npes, job.options, 0);
        if (run.status == SOLOSHMEM_TEST_SKIPPED)
            GTEST_SKIP() << std::string(run.said, strcspn(run.said, "\n"));
        if (!run.status) return;
        ADD_FAILURE_AT(run.line ? run.file : job.file, run.line ? run.line : job.line)
            << "the job of " << run.npes << " PEs ended with status " << run.status << ":\n"
            << run.said;
    }
    TestJob soloshmem_job;
};

struct PeListener : ::testing::EmptyTestEventListener {
    /* What main prints before the test, the process that the user started has printed already. */
    explicit PeListener(const char *name) : wanted(name), output(dup(STDOUT_FILENO))
    {
        point_output_at(open("/dev/null", O_WRONLY));
    }
    /* What main sets overrides the environment, and the tests have been chosen by now. So choose
     * again. */
    void OnTestProgramStart(const ::testing::UnitTest &) override
    {
        if (has_chosen) return;
        has_chosen = true;
        ::testing::TestEventListeners &listeners = ::testing::UnitTest::GetInstance()->listeners();
        bool is_as_wanted = ::testing::GTEST_FLAG(filter) == wanted &&
                            ::testing::GTEST_FLAG(repeat) == 1 &&
                            !listeners.default_xml_generator();
        if (is_as_wanted) return;
        ::testing::GTEST_FLAG(filter) = wanted;
        ::testing::GTEST_FLAG(repeat) = 1;
        delete listeners.Release(listeners.default_xml_generator());
        exit(RUN_ALL_TESTS());
    }
    static void point_output_at(int file)
    {
        fflush(stdout);
        dup2(file, STDOUT_FILENO);
        close(file);
    }
    void OnTestStart(const ::testing::TestInfo &) override
    {
        point_output_at(output);
        shmem_init();
        pe = shmem_my_pe();
    }
    void OnTestPartResult(const ::testing::TestPartResult &result) override
    {
        if (result.passed()) return;
        if (result.skipped()) fprintf(stderr, "%s\n", result.message());
        else
            fprintf(stderr, "%s:%d" SOLOSHMEM_TEST_FAILURE "%d: %s\n",
                    result.file_name() ? result.file_name() : "(unknown)", result.line_number(), pe,
                    result.message());
        if (result.failed()) soloshmem_note_test_result(1);
        has_failed |= result.failed();
        has_left_early |= !result.nonfatally_failed();
    }
    void OnTestEnd(const ::testing::TestInfo &) override
    {
        /* The others may be waiting for a PE that has left the body early. */
        if (has_left_early && has_failed) shmem_global_exit(1);
        if (has_left_early) soloshmem_test_skip();
        shmem_finalize();
    }
    const char *wanted;
    int output, pe = 0;
    bool has_chosen = false, has_failed = false, has_left_early = false;
};

/* When oshverify asks only for the list, no test may run. */
struct ListListener : ::testing::EmptyTestEventListener {
    void OnTestProgramStart(const ::testing::UnitTest &) override { exit(0); }
};

template <typename Fixture, typename Test>
bool offer_test(const char *suite, const char *name, TestJob job) noexcept
{
    const char *wanted = getenv(SOLOSHMEM_TEST_VARIABLE);
    bool is_in_pe = wanted && strcmp(wanted, job.name) == 0;
    if (!strstr(job.name, "DISABLED_")) soloshmem_test_list(job.name, job.npes, true);
    ::testing::TestEventListeners &listeners = ::testing::UnitTest::GetInstance()->listeners();
    if (soloshmem_tests_are_listed()) listeners.Append(new ListListener);
    if (is_in_pe) {
        delete listeners.Release(listeners.default_result_printer());
        listeners.Append(new PeListener(job.name));
    }
    return ::testing::RegisterTest(suite, name, nullptr, nullptr, job.file, job.line,
                                   [job, is_in_pe]() -> Fixture * {
                                       if (is_in_pe) return new Test;
                                       return new TestLauncher<Fixture>(job);
                                   });
}

} // namespace soloshmem

#endif
