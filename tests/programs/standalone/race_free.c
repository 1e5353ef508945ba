/* Race-free programs that a complete search must cover at once. The argument names one. */
#include <shmem.h>
#include <string.h>

enum { WIDTH = 16, MOST_PES = 8 };
static long halo[2][2][WIDTH], token, table[MOST_PES][40], total, rounds[3], own[WIDTH];
static uint64_t from_left, from_right, arrived;
static int me, npes;

static void require(int holds)
{
    if (!holds) shmem_global_exit(42);
}

static void exchange_halos(void)
{
    for (uint64_t step = 1; step <= 10; step++) {
        for (int i = 0; i < WIDTH; i++) own[i] = (long)step;
        shmem_long_put_signal(halo[step % 2][0], own, WIDTH, &from_left, step, SHMEM_SIGNAL_SET,
                              (me + 1) % npes);
        shmem_long_put_signal(halo[step % 2][1], own, WIDTH, &from_right, step, SHMEM_SIGNAL_SET,
                              (me + npes - 1) % npes);
        shmem_fence();
        shmem_signal_wait_until(&from_left, SHMEM_CMP_GE, step);
        shmem_signal_wait_until(&from_right, SHMEM_CMP_GE, step);
        require(halo[step % 2][0][0] == (long)step && halo[step % 2][1][WIDTH - 1] == (long)step);
    }
}

static void pass_round_ring(void)
{
    for (uint64_t lap = 1; lap <= 3; lap++) {
        if (me != 0) shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, lap);
        long next = token + 1;
        shmem_long_put_signal(&token, &next, 1, &arrived, 1, SHMEM_SIGNAL_ADD, (me + 1) % npes);
        if (me == 0) shmem_signal_wait_until(&arrived, SHMEM_CMP_EQ, lap);
    }
    require(me != 0 || token == 3L * npes);
}

static void disseminate(void)
{
    for (long episode = 1; episode <= 2; episode++) {
        for (int round = 0; 1 << round < npes; round++) {
            shmem_long_atomic_inc(&rounds[round], (me + (1 << round)) % npes);
            shmem_long_wait_until(&rounds[round], SHMEM_CMP_GE, episode);
        }
    }
}

static void put_many(void)
{
    for (int i = 0; i < 40; i++) shmem_long_p(&table[me][i], i, (me + 1 + i % (npes - 1)) % npes);
    shmem_barrier_all();
    require(table[(me + npes - 1) % npes][npes - 1] == npes - 1);
}

static void add_many(int waits)
{
    for (int i = 0; i < 2000; i++) shmem_long_atomic_add(&total, 1, 0);
    if (!waits) shmem_barrier_all();
    else if (me == 0) shmem_long_wait_until(&total, SHMEM_CMP_EQ, 2000L * npes);
    require(me != 0 || total == 2000L * npes);
}

static void take_many_steps(void)
{
    for (long i = 0; i < 1000000 / npes; i++) require(shmem_long_atomic_fetch_inc(&total, me) == i);
}

int main(int count, char **arguments)
{
    const char *name = count > 1 ? arguments[1] : "";
    shmem_init();
    me = shmem_my_pe();
    npes = shmem_n_pes();
    if (strcmp(name, "halo") == 0) exchange_halos();
    else if (strcmp(name, "ring") == 0) pass_round_ring();
    else if (strcmp(name, "dissemination") == 0) disseminate();
    else if (strcmp(name, "puts") == 0) put_many();
    else if (strcmp(name, "steps") == 0) take_many_steps();
    else add_many(strcmp(name, "counted-adds") == 0);
    shmem_finalize();
    return 0;
}
