/* pes: 2; build: -O1 */
/* A 4 KiB message carries its "ready" flag in its last word, but the words of one put may arrive in
 * any order. */
#include <shmem.h>
enum { WORDS = 512 };
static long inbox[WORDS + 1];
int main(void)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        long message[WORDS + 1];
        for (int i = 0; i <= WORDS; i++) message[i] = i + 1;
#ifdef FIXED
        shmem_long_put(inbox, message, WORDS, 1);
        shmem_fence();
        shmem_long_atomic_set(&inbox[WORDS], WORDS + 1, 1);
#else
        shmem_long_put(inbox, message, WORDS + 1, 1); /* BUG */
#endif
    } else {
        shmem_long_wait_until(&inbox[WORDS], SHMEM_CMP_NE, 0);
        for (int i = 0; i < WORDS; i++)
            if (inbox[i] != i + 1) shmem_global_exit(42);
    }
    shmem_finalize();
    return 0;
}
