/* PE 0 puts, and PE 1 gets the same word after the MPI calls that the argument names. */
#include <mpi.h>
#include <shmem.h>
#include <string.h>

static int synchronise(const char *how, int me)
{
    int word = 0, sum;
    MPI_Request request;
    if (strcmp(how, "barrier") == 0) return MPI_Barrier(MPI_COMM_WORLD);
    if (strcmp(how, "allreduce") == 0)
        return MPI_Allreduce(&word, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (strcmp(how, "alone") == 0) return MPI_Barrier(MPI_COMM_SELF);
    if (strstr(how, "cast"))
        return MPI_Bcast(&word, 1, MPI_INT, strcmp(how, "backcast") == 0, MPI_COMM_WORLD);
    if (strcmp(how, "sendrecv") == 0)
        return MPI_Sendrecv(&word, 1, MPI_INT, 1 - me, 0, &sum, 1, MPI_INT, 1 - me, 0,
                            MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (me == 0) return MPI_Send(&word, 1, MPI_INT, 1, 7, MPI_COMM_WORLD);
    if (strcmp(how, "recv") == 0)
        return MPI_Recv(&word, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD,
                        MPI_STATUS_IGNORE);
    MPI_Irecv(&word, 1, MPI_INT, 0, 7, MPI_COMM_WORLD, &request);
    return MPI_Wait(&request, MPI_STATUS_IGNORE);
}

int main(int count, char **arguments)
{
    static int words[16];
    MPI_Init(NULL, NULL);
    shmem_init();
    int me = shmem_my_pe();
    for (int i = 1; i < count; i++) {
        if (me == 0) shmem_int_p(&words[i], 1, 1);
        shmem_quiet();
        synchronise(arguments[i], me);
        if (me == 1) shmem_int_g(&words[i], 1);
    }
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
