/* Adds up the same terms twice. Run it with several PE counts: only the first sum changes. */
#include <shmemx.h>
#include <stdio.h>

enum { TERMS = 100000 };

int main(void)
{
    static double terms[TERMS], part, rounded;
    double exact;
    size_t count = 0;

    shmem_init();
    for (int i = shmem_my_pe(); i < TERMS; i += shmem_n_pes()) {
        terms[count] = 1.0 / (i + 1);
        part += terms[count++];
    }
    shmem_double_sum_reduce(SHMEM_TEAM_WORLD, &rounded, &part, 1);
    shmemx_double_sum_exact(SHMEM_TEAM_WORLD, &exact, terms, count);
    if (shmem_my_pe() == 0) printf("reduced %.17g\nexact   %.17g\n", rounded, exact);
    shmem_finalize();
    return 0;
}
