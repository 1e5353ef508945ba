// ShmemTests under GoogleTest. Those of the suite Wrong fail.
#include <shmem_gtest.h>

static long inbox;

struct Ring : testing::Test {
    void SetUp() override { next = (shmem_my_pe() + 1) % shmem_n_pes(); }
    int next = -1;
};

ShmemTestF(Ring, PassesAToken, 3)
{
    shmem_long_p(&inbox, 7, next);
    shmem_barrier_all();
    EXPECT_EQ(inbox, 7);
}

ShmemTest(Right, IsSkipped, 2) { GTEST_SKIP() << "not today"; }

TEST(Right, IsPlain) { EXPECT_EQ(inbox, 0); }

#ifndef FIXED
ShmemTest(Wrong, OnOnePe, 4)
{
    ASSERT_NE(shmem_my_pe(), 1) << "<&>";
    shmem_barrier_all();
}

ShmemTestWith("--explore", Wrong, Rarely, 2)
{
    long place = shmem_long_atomic_fetch_inc(&inbox, 0);
    EXPECT_EQ(place, shmem_my_pe());
}
#endif
