/* Issues COUNT operations of one kind from each PE, for the speed of virtual time. Usage: KIND
 * COUNT */
#include <shmem.h>
#include <stdlib.h>

static long words[1024], one = 1;

int main(int count, char **arguments)
{
    if (count != 3) return 2;
    shmem_init();
    int next = (shmem_my_pe() + 1) % shmem_n_pes();
    for (long i = strtol(arguments[2], NULL, 10); i--;) {
        if (*arguments[1] == 'n') shmem_long_put_nbi(&words[i % 1024], &one, 1, next);
        else shmem_long_atomic_fetch_inc(words, next);
    }
    shmem_finalize();
    return 0;
}
