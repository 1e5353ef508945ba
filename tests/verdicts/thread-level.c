/* pes: 2; build: -g; run: --check; expect: invalid-argument */
/* The requested thread level is a number of threads, and so none of the four values that the
 * standard allows. */
#include <shmem.h>

int main(void)
{
    int provided;
#ifdef FIXED
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
#else
    int threads = 16;
    shmem_init_thread(threads, &provided); /* BUG */
#endif
    shmem_finalize();
    return provided < SHMEM_THREAD_SINGLE;
}
