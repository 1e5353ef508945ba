/* Uses MPI and OpenSHMEM together, and prints how each numbers this process. */
#include <mpi.h>
#include <shmem.h>
#include <stdio.h>

int main(void)
{
    static int inbox;
    int rank, sum;
    MPI_Init(NULL, NULL);
    shmem_init();
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    shmem_int_p(&inbox, rank + 1, (rank + 1) % shmem_n_pes());
    shmem_barrier_all();
    MPI_Allreduce(&inbox, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    printf("%d=%d:%d\n", rank, shmem_my_pe(), sum);
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
