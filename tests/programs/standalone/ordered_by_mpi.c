/* PE 0 puts, and PE 1 gets the same word after the MPI calls that the argument names. */
#include <mpi.h>
#include <shmem.h>
#include <stdbool.h>
#include <string.h>

static MPI_Comm twin;

/* Each routine that can complete a request takes its turn. */
static int await(MPI_Request *request)
{
    static int turn;
    MPI_Request list[] = {MPI_REQUEST_NULL, *request};
    MPI_Status statuses[2];
    int done = 0, indices[2];
    switch (turn++ % 7) {
    case 0: return MPI_Waitall(2, list, statuses);
    case 1: return MPI_Waitany(2, list, indices, MPI_STATUS_IGNORE);
    case 2: return MPI_Waitsome(2, list, &done, indices, statuses);
    case 3:
        while (!done) MPI_Test(request, &done, MPI_STATUS_IGNORE);
        return 0;
    case 4:
        while (!done) MPI_Testall(2, list, &done, statuses);
        return 0;
    case 5:
        while (!done) MPI_Testany(2, list, indices, &done, statuses);
        return 0;
    default:
        while (!done) MPI_Testsome(2, list, &done, indices, statuses);
        return 0;
    }
}

static int start_again(int me)
{
    static int word, is_made;
    static MPI_Request request;
    if (!is_made++ && me == 0) MPI_Send_init(&word, 1, MPI_INT, 1, 7, MPI_COMM_WORLD, &request);
    else if (is_made == 1) MPI_Recv_init(&word, 1, MPI_INT, 0, 7, MPI_COMM_WORLD, &request);
    MPI_Start(&request);
    return await(&request);
}

static int synchronise(const char *how, int me)
{
    int word = 0, sum;
    MPI_Request request;
    if (strcmp(how, "persistent") == 0) return start_again(me);
    if (strcmp(how, "profiled") == 0) return PMPI_Barrier(MPI_COMM_WORLD);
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
    bool is_from_any = strcmp(how, "any") == 0;
    MPI_Irecv(&word, 1, MPI_INT, is_from_any ? MPI_ANY_SOURCE : 0, 7, MPI_COMM_WORLD, &request);
    if (is_from_any) return await(&request);
    return MPI_Wait(&request, MPI_STATUS_IGNORE);
}

int main(int count, char **arguments)
{
    static int words[64];
    MPI_Init(NULL, NULL);
    shmem_init();
    int me = shmem_my_pe();
    /* This message has the tag of the others, and is the last to be received. */
    MPI_Request early;
    MPI_Comm_dup(MPI_COMM_WORLD, &twin);
    if (me == 0) MPI_Isend(&me, 1, MPI_INT, 1, 7, twin, &early);
    for (int i = 1; i < count; i++) {
        if (me == 0) shmem_int_p(&words[i], 1, 1);
        shmem_quiet();
        synchronise(arguments[i], me);
        if (me == 1) shmem_int_g(&words[i], 1);
    }
    if (me == 1) MPI_Irecv(&count, 1, MPI_INT, 0, 7, twin, &early);
    MPI_Wait(&early, MPI_STATUS_IGNORE);
    MPI_Comm_free(&twin);
    shmem_finalize();
    MPI_Finalize();
    return 0;
}
