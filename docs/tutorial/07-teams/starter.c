/* The even PEs count themselves, and find out which of them is last. */
#include <shmem_expect.h>

int main(void)
{
    static int one = 1, members;
    shmem_team_t evens;

    shmem_init();
    int npes = shmem_n_pes();
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2, NULL, 0, &evens);

    if (npes > 0) { /* TODO: members only */
        shmem_int_sum_reduce(evens, &members, &one, 1);
        int last = members - 1;
        int last_in_world = last; /* TODO: translate */
        expect(last_in_world == (npes - 1) / 2 * 2, "last_in_world is not the last even PE");
    }

    shmem_team_destroy(evens);
    shmem_finalize();
    return 0;
}
