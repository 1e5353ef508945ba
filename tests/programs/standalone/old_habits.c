/* Builds as C89, C99, C11 and C++, with names that the headers must leave free. */
#ifdef __cplusplus
extern "C" {
#endif
#include <mpp/shmem.h>
#include <shmem.h>
#include <shmemx.h>
#ifdef __cplusplus
}
#else
static const int true = 1, false = 0;
#endif

static shmem_team_t team = SHMEM_TEAM_WORLD;
static long psync[_SHMEM_BARRIER_SYNC_SIZE];
static unsigned total;

int main(void)
{
    unsigned I = 2;
    shmem_init();
    shmem_uint_add(&total, I, 0);
    shmem_quiet();
    shmem_sync(0, 0, shmem_team_n_pes(team), psync);
    I = shmem_uint_g(&total, 0) / (unsigned)shmem_n_pes();
    shmem_finalize();
    return I == 2 ? false : true;
}
