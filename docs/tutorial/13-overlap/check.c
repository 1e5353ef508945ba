#include "../check.h"

#include <time.h>

enum { PIECES = 16, PIECE = 16384 };
extern long piece[2][PIECE] ANSWERS(piece);
static clock_t started;
static int awaited_at_once;

void shmem_long_get_nbi(long *dest, const long *source, size_t nelems, int pe)
{
    pshmem_long_get_nbi(dest, source, nelems, pe);
    started = clock();
}

/* No CPU digests a piece in 20 microseconds. */
void shmem_quiet(void)
{
    awaited_at_once += started && clock() - started < CLOCKS_PER_SEC / 50000;
    started = 0;
    pshmem_quiet();
}

static void check(int me, int npes)
{
    (void)npes;
    (void)me;
    for (int i = PIECES - 2; i < PIECES; i++)
        require(piece[i % 2][0] == (long)i * PIECE &&
                    piece[i % 2][PIECE - 1] == (i + 1L) * PIECE - 1,
                "a piece is missing");
    require(awaited_at_once < PIECES - 1, "nothing is computed between a get and its quiet");
}
