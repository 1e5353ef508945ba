#include <shmem.h>
#include <stdio.h>
int inbox; /* every PE has its own copy, which the others can write to */
int main(void)
{
    shmem_init();
    shmem_int_p(&inbox, 42, (shmem_my_pe() + 1) % shmem_n_pes()); /* to the next PE */
    printf("PE %d has received %d\n", shmem_my_pe(), inbox);
    shmem_finalize();
}
