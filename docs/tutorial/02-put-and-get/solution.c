/* Each PE pushes an array to its right, and pulls one from there. */
#include <shmem_expect.h>

enum { COUNT = 8 };

int main(void)
{
    static long mine[COUNT], pushed[COUNT];
    long pulled[COUNT] = {0};

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    int left = (me + npes - 1) % npes, right = (me + 1) % npes;
    for (int i = 0; i < COUNT; i++) mine[i] = 100L * me + i + 1;

    shmem_long_put(pushed, mine, COUNT, right);
    shmem_barrier_all();
    shmem_long_get(pulled, mine, COUNT, right);

    expect(pushed[COUNT - 1] == 100L * left + COUNT, "pushed lacks the left neighbour's array");
    expect(pulled[COUNT - 1] == 100L * right + COUNT, "pulled lacks the right neighbour's array");
    shmem_finalize();
    return 0;
}
