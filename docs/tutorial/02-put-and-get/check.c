#include "../check.h"

extern long mine[8] ANSWERS(mine), pushed[8] ANSWERS(pushed);

/* pulled is on the stack, so it is looked at as it is filled. */
void shmem_long_get(long *dest, const long *source, size_t nelems, int pe)
{
    pshmem_long_get(dest, source, nelems, pe);
    long first = 100L * ((shmem_my_pe() + 1) % shmem_n_pes()) + 1;
    require(nelems == 8 && dest[0] == first && dest[7] == first + 7,
            "pulled lacks the right neighbour's array");
}

static void check(int me, int npes)
{
    for (int i = 0; i < 8; i++)
        require(mine[i] == 100L * me + i + 1 &&
                    pushed[i] == 100L * ((me + npes - 1) % npes) + i + 1,
                "pushed lacks the left neighbour's array");
}
