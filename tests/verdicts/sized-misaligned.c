/* pes: 2; build: -g; run: --check; expect: misaligned */
/* shmem_put64 writes to an address that is aligned to 4 bytes only, although fixed-size routines
 * need alignment to their size. */
#include <shmem.h>
#include <stdint.h>

#ifdef FIXED
enum { HEADER = 8 };
#else
enum { HEADER = 4 };
#endif

int main(void)
{
    uint64_t payload[2] = {1, 2};
    shmem_init();
    char *packet = shmem_calloc(32, 1);
    shmem_put64(packet + HEADER, payload, 2, 1 - shmem_my_pe()); /* BUG */
    shmem_free(packet);
    shmem_finalize();
    return 0;
}
