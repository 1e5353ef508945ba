/* A GoogleTest binary whose main sets the filter, and whose PEs disagree about skipping. */
#include <shmem_gtest.h>

ShmemTest(Chosen, First, 2) { EXPECT_EQ(shmem_n_pes(), 2); }
ShmemTest(Chosen, Second, 3) { EXPECT_EQ(shmem_n_pes(), 3); }
ShmemTest(LeftOut, Fails, 1) { FAIL(); }
TEST(Chosen, Ordinary) { puts("the ordinary test runs"); }

ShmemTest(Chosen, SkipsBeforeAFailure, 2)
{
    if (shmem_my_pe() == 0) GTEST_SKIP();
    usleep(300000);
    EXPECT_EQ(shmem_my_pe(), 0);
}

ShmemTest(Chosen, SkipsAfterAFailure, 2)
{
    EXPECT_EQ(shmem_my_pe(), 0);
    shmem_barrier_all();
    if (shmem_my_pe() == 0) GTEST_SKIP();
    shmem_barrier_all();
}

ShmemTest(Chosen, SkipsAlone, 2)
{
    if (shmem_my_pe() == 0) GTEST_SKIP();
    shmem_barrier_all();
}

int main(int count, char **words)
{
    /* If PEs ever start jobs again, this keeps them from doing so without end. */
    const char *outer = getenv("NESTING");
    std::string nesting = std::string(outer ? outer : "") + "x";
    if (nesting.size() > 2) return puts("too deep"), 99;
    setenv("NESTING", nesting.c_str(), 1);

    ::testing::InitGoogleTest(&count, words);
    ::testing::GTEST_FLAG(filter) = "Chosen.*";
    return RUN_ALL_TESTS();
}
