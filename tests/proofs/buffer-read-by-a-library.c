/* pes: 2; build: -lz; args: -; expect: fails */
/* Has a library read the buffer of a nonblocking get, after a call that does not complete it. */
#include <shmem.h>
#include <zlib.h>
static long seven = 7, other;
int main(void)
{
    long got = 0;
    shmem_init();
    if (shmem_my_pe() == 0) {
        shmem_long_get_nbi(&got, &seven, 1, 1);
        shmem_long_atomic_fetch(&other, 0);
#ifdef FIXED
        shmem_quiet();
#endif
        if (crc32(0, (Bytef *)&got, sizeof got) != crc32(0, (Bytef *)&seven, sizeof seven))
            shmem_global_exit(42);
    }
    shmem_finalize();
}
