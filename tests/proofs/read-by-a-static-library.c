/* pes: 2; build: -l:libz.a; args: -; expect: fails */
/* As read-by-a-library.c, with a library that is linked into the program. */
#include <shmem.h>
#include <zlib.h>
long halo;
int main(void)
{
    long seven = 7;
    shmem_init();
    shmem_long_p(&halo, seven, (shmem_my_pe() + 1) % shmem_n_pes());
#ifdef FIXED
    shmem_barrier_all();
#else
    shmem_sync_all();
#endif
    if (crc32(0, (Bytef *)&halo, sizeof halo) != crc32(0, (Bytef *)&seven, sizeof seven))
        shmem_global_exit(42);
    shmem_finalize();
}
