/* pes: 1; build: -g; run: -; expect: clean */
/* Two shmem_test_any loops look for different values in one array; each must in time be given every
 * index that satisfies it. */
#include <shmem.h>
#include <stdint.h>

enum { READY = 1, FAILED = 2 };
static int state[4] = {READY, READY, READY, FAILED};

int main(void)
{
    unsigned seen = 0;
    shmem_init();
    for (int i = 0; i < 100000; i++) {
        size_t ready = shmem_int_test_any(state, 4, NULL, SHMEM_CMP_EQ, READY);
        size_t failed = shmem_int_test_any(state, 4, NULL, SHMEM_CMP_EQ, FAILED);
        if (ready > 2 || failed != 3) return 2;
        seen |= 1u << ready;
    }
    shmem_finalize();
    return seen != 7;
}
