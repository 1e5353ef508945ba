/* pes: 2; build: -O1 */
/* Chunks are flagged in order, and the consumer takes wait_until_any to return the lowest index
 * that holds. */
#include <shmem.h>
enum { CHUNKS = 3 };
static long ready[CHUNKS];
int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        for (int i = 0; i < CHUNKS; i++) {
            shmem_long_atomic_set(&ready[i], i + 1, 1);
            shmem_fence();
        }
    } else {
        int done[CHUNKS] = {0};
        long text = 0;
        for (int n = 0; n < CHUNKS; n++) {
#ifdef FIXED
            size_t i = n;
            shmem_long_wait_until(&ready[i], SHMEM_CMP_NE, 0);
#else
            size_t i = shmem_long_wait_until_any(ready, CHUNKS, done, SHMEM_CMP_NE, 0); /* BUG */
#endif
            done[i] = 1;
            text = text * 10 + shmem_long_atomic_fetch(&ready[i], 1);
        }
        if (text != 123) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
