// Generic names from C++, and a library that a global object starts and stops.
#include <shmemx.h>

namespace
{
struct session {
    session() noexcept : constructed(7) { shmem_init(); }
    ~session() { shmem_finalize(); }
    long constructed;
} global;

double _Complex term, sum;
} // namespace

int main()
{
    shmem_init();
    int npes = shmem_n_pes(), right = (shmem_my_pe() + 1) % npes;
    bool ok = shmem_atomic_fetch_add(&global.constructed, 1L, right) == 7;
    shmem_sync(SHMEM_TEAM_WORLD);
    ok &= shmem_g(SHMEM_CTX_DEFAULT, &global.constructed, right) == 8;

    __real__ term = 1;
    __imag__ term = 2;
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &sum, &term, 1);
    ok &= __imag__ sum == 2 * npes;
    shmemx_sum_reduce_ordered(SHMEM_TEAM_WORLD, &sum, &term, 1);
    ok &= __real__ sum == npes;

    const int64_t key = 5;
    short one = 1, before = -1;
    shmemx_sum_exscan_by_key(SHMEM_TEAM_WORLD, &before, &key, &one, 1, 1, 1);
    ok &= before == shmem_my_pe();
    shmem_finalize();
    return ok ? 0 : 1;
}
