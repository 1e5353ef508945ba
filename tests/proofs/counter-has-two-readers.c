/* pes: 2; build: -; args: -; expect: fails */
/* Assumes that PE 0 draws the first ticket. */
#include <shmem.h>
static long tickets;
int main(void)
{
    shmem_init();
    if (shmem_long_atomic_fetch_inc(&tickets, 0) != shmem_my_pe()) shmem_global_exit(42);
    shmem_finalize();
}
