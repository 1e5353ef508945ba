/* Each PE greets the next one, in a variable and in a heap block. */
#include <shmem_expect.h>

int main(void)
{
    static int inbox = -1;

    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    int *block = shmem_malloc(sizeof *block);

    shmem_int_p(block, me, (me + 1) % npes);
    shmem_int_p(&inbox, me, (me + 1) % npes);
    shmem_barrier_all();

    printf("Hello from PE %d, greeted by PE %d\n", me, inbox);
    expect(inbox == (me + npes - 1) % npes && *block == inbox, "the greeting is not from the left");
    shmem_free(block);
    shmem_finalize();
    return 0;
}
