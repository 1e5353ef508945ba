/* pes: 2; build: -O1 */
/* A client gives up after 3 tries and does the job itself, without telling the slow server. The
 * tries are counted in a malloc-ed client record. */
#include <shmem.h>
#include <stdlib.h>
#include <unistd.h>
static long done, runs; /* on PE 0 */
static struct client {
    int tries;
} * client;
static int patience_left(void) { return usleep(20000), ++client->tries < 3; }
static void do_job(void)
{
#ifdef FIXED
    if (shmem_long_atomic_swap(&done, 1, 0) == 0) shmem_long_atomic_fetch_inc(&runs, 0);
#else
    shmem_long_atomic_fetch_inc(&runs, 0); /* BUG */
    shmem_long_atomic_swap(&done, 1, 0);
#endif
}
static long beat; /* on PE 0: the server says that it has taken the job */
int main(void)
{
    shmem_init();
    client = calloc(1, sizeof *client);
    if (shmem_my_pe() == 1) {
        shmem_long_atomic_swap(&beat, 1, 0);
        do_job();
    } else {
        while (!shmem_long_test(&beat, SHMEM_CMP_EQ, 1))
            if (!patience_left()) {
                do_job();
                break;
            }
    }
    shmem_barrier_all();
    if (shmem_my_pe() == 0 && runs != 1) shmem_global_exit(42);
    shmem_finalize();
    return 0;
}
