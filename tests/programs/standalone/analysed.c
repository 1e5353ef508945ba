/* For sanitizers, valgrind and gcov. With no argument it is correct. */
#include <shmem.h>
#include <string.h>
#include <sys/resource.h>

/* 200 MiB, as real programs have. */
enum { LAST = (25 << 20) - 1 };
static long large[LAST + 1];

int main(int count, char **arguments)
{
    const char *how = count > 1 ? arguments[1] : "";
    shmem_init();
    int me = shmem_my_pe(), right = (me + 1) % shmem_n_pes();
    volatile long *block = shmem_malloc(4 * sizeof *block);
    shmem_long_p((long *)&block[3], 1, right);
    shmem_long_p(&large[LAST], 1, right);
    shmem_barrier_all();
    int wrong = block[3] != 1 || large[LAST] != 1;
    struct rusage usage;
    if (strcmp(how, "frugal") == 0)
        wrong |= getrusage(RUSAGE_SELF, &usage) != 0 || usage.ru_maxrss >= 32 << 10;
    if (strcmp(how, "overrun") == 0) block[4] = 1;
    if (strcmp(how, "put") == 0) shmem_long_put((long *)block, large, 5, right);
    if (strcmp(how, "exit") == 0 && me == 0) shmem_global_exit(0);
    shmem_free((long *)block);
    if (strcmp(how, "stale") == 0) block[0] = 1;
    shmem_finalize();
    return wrong;
}
