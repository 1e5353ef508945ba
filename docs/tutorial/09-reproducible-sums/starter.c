/* Adds up a thousand ones, among huge terms that cancel. */
#include <shmem_expect.h>

#include <shmemx.h>

enum { TERMS = 3000 };

int main(void)
{
    static double terms[TERMS], total;
    size_t count = 0;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    for (int i = me; i < TERMS; i += npes)
        terms[count++] = i % 3 == 0 ? 1e20 : i % 3 == 1 ? 1 : -1e20;

    /* TODO: sum exactly */
    static double part;
    for (size_t i = 0; i < count; i++) part += terms[i];
    shmem_double_sum_reduce(SHMEM_TEAM_WORLD, &total, &part, 1);

    if (me == 0) printf("total = %.17g\n", total);
    expect(total == 1000, "the small terms were lost to rounding");
    shmem_finalize();
    return 0;
}
