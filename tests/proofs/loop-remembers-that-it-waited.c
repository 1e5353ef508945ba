/* pes: 2; build: -; args: -; expect: fails */
/* The failed try leaves its mark in a register, and so is not futile. */
#include <shmem.h>
long flag;
int main(void)
{
    shmem_init();
    int me = shmem_my_pe();
    long last = -1, seen;
    if (me == 0) shmem_long_atomic_set(&flag, 1, 1);
    while (me && (seen = shmem_long_atomic_fetch(&flag, 1)) != 1) last = seen;
    if (last == 0) shmem_global_exit(42);
    shmem_finalize();
}
