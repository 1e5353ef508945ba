/* pes: 1; build: -; args: -; expect: unproved */
/* Fails if the clock has never been set. */
#include <shmem.h>
#include <time.h>
int main(void)
{
    shmem_init();
    if (time(NULL) == 0) shmem_global_exit(42);
    shmem_finalize();
}
