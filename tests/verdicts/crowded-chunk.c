/* pes: 2; build: --races; run: --races; expect: race */
/* A put with no quiet must still be found when twelve unrelated counters, side by side, are bumped
 * before the load. */
#include <shmem.h>

static _Alignas(64) long message;
static _Alignas(64) int counters[16];

int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    if (me == 0) shmem_long_p(&message, 42, 1); /* BUG */
#ifdef FIXED
    shmem_quiet();
#endif
    shmem_sync_all();
    for (int i = 0; i < 12; i++) shmem_int_atomic_fetch_inc(&counters[i], me);
    long got = me == 1 ? message : 42; /* BUG */
    shmem_finalize();
    return got != 42 && got != 0;
}
