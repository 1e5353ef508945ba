/* Each PE works through its neighbour's array, a piece at a time. */
#include <shmem_expect.h>

enum { PIECES = 16, PIECE = 16384, EFFORT = 12 };
long data[PIECES * PIECE];
static long piece[2][PIECE];

static unsigned long digest(const long *values)
{
    unsigned long hash = 0;
    for (int i = 0; i < PIECE; i++) {
        unsigned long value = (unsigned long)values[i];
        for (int round = 0; round < EFFORT; round++) hash = (hash ^ value) * 1099511628211;
    }
    return hash;
}

int main(void)
{
    shmem_init();
    int next = (shmem_my_pe() + 1) % shmem_n_pes();
    unsigned long total = 0;
    for (long i = 0; i < (long)PIECES * PIECE; i++) data[i] = i;
    shmem_barrier_all();

    for (long i = 0; i < PIECES; i++) {
        /* TODO: have the next piece travel while this one is digested */
        shmem_long_get(piece[i % 2], &data[i * PIECE], PIECE, next);
        total += digest(piece[i % 2]);
    }

    expect(total != 0 && piece[(PIECES - 1) % 2][0] == (long)(PIECES - 1) * PIECE,
           "a piece is missing");
    shmem_finalize();
    return 0;
}
