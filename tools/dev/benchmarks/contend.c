/* A small program of the kind that people explore: each PE adds to a counter under a lock of its
 * own making. An argument asks for a set-up of that many puts first. */
#include <shmem.h>
#include <stdlib.h>

static long busy, count;

static void set_up(long puts)
{
    long each = puts / shmem_n_pes(), *table = shmem_malloc((size_t)each * sizeof *table);
    for (long i = 0; i < each; i++) shmem_long_p(&table[i], i, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
}

int main(int argument_count, char **arguments)
{
    shmem_init();
    if (argument_count > 1) set_up(strtol(arguments[1], NULL, 10));
    for (int i = 0; i < 2; i++) {
        while (shmem_long_atomic_compare_swap(&busy, 0, 1, 0)) {}
        shmem_long_p(&count, shmem_long_g(&count, 0) + 1, 0);
        shmem_quiet();
        shmem_long_atomic_set(&busy, 0, 0);
    }
    shmem_barrier_all();
    int is_wrong = shmem_my_pe() == 0 && count != 2L * shmem_n_pes();
    shmem_finalize();
    return is_wrong;
}
