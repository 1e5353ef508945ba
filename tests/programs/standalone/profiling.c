/* A profiling tool replaces a routine, and sees the program's calls but none of the library's. */
#include <pshmem.h>

static int barriers;

void shmem_barrier_all(void)
{
    barriers++;
    pshmem_barrier_all();
}

int main(void)
{
    pshmem_init();
    pshmem_free(pshmem_malloc(8));
    shmem_barrier_all();
    pshmem_finalize();
    return barriers != 1;
}
