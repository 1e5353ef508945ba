/* pes: 2; build: --races; run: --races; expect: clean */
/* A test that returns 0 because it saw PE 1's atomic orders PE 0's next put after PE 1's earlier
 * load, as one that returns 1 does. */
#include <shmem.h>
#include <unistd.h>

static long mailbox = 7, busy = 1;

int main(void)
{
    long seen = 7;
    shmem_init();
    if (shmem_my_pe() == 1) {
        seen = mailbox;
        shmem_long_atomic_set(&busy, 0, 0);
    } else {
        do usleep(100000);
        while (shmem_long_test(&busy, SHMEM_CMP_EQ, 1));
        shmem_long_p(&mailbox, 8, 1);
    }
    shmem_finalize();
    return seen != 7;
}
