/* pes: 3; ends: wrong result. It takes every kind of step that a schedule of version 1 has. */
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WORDS = 150, LARGE = 5 << 20 };
static long table[WORDS], flags[3], root_value, copies[3], total, lock, turn, data, flag, own;
static volatile long doorbell;
static uint64_t arrived;

int main(void)
{
    shmem_ctx_t context;
    shmem_init();
    int me = shmem_my_pe(), next = (me + 1) % 3;
    char *large = shmem_calloc(LARGE, 1), *message = calloc(LARGE, 1);
    shmem_ctx_create(0, &context);
    for (int i = 0; i < WORDS; i++) shmem_long_p(&table[i], i, next);
    shmem_putmem(large, message, LARGE, next);
    shmem_ctx_long_p(context, &copies[0], 1, next);
    shmem_free(large);
    shmem_long_p(&own, 1, me);
    shmem_fence();
    if (own != 1) shmem_global_exit(1);
    shmem_long_broadcast(SHMEM_TEAM_WORLD, &root_value, &own, 1, 0);
    shmem_long_fcollect(SHMEM_TEAM_WORLD, copies, &root_value, 1);
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &own, 1);
    for (int pe = 0; pe < 3; pe++) shmem_long_atomic_set(&flags[me], 1, pe);
    shmem_long_wait_until_all(flags, 3, NULL, SHMEM_CMP_EQ, 1);
    shmem_long_put_signal(table, copies, 3, &arrived, 1, SHMEM_SIGNAL_ADD, next);
    shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, 1);
    while (shmem_long_atomic_fetch(&turn, 0) != me) usleep(100);
    shmem_set_lock(&lock);
    shmem_long_atomic_inc(&turn, 0);
    shmem_clear_lock(&lock);
    shmem_long_p((long *)&doorbell, 1, next);
    while (!doorbell) {}
    if (me == 0) {
        shmem_long_p(&data, 7, 1);
        shmem_long_atomic_set(&flag, 1, 1);
    } else if (me == 1) {
        while (!shmem_long_test(&flag, SHMEM_CMP_EQ, 1)) {}
        if (data != 7) shmem_global_exit(42);
    }
    free(message);
    shmem_ctx_destroy(context);
    shmem_finalize();
    return 0;
}
