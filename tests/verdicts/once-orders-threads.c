/* pes: 2; build: --races -pthread; run: --races; expect: clean */
/* call_once fills a symmetric table, and each thread that comes through it then sends from the
 * table. */
#include <shmem.h>
#include <threads.h>

static long table[2], inbox[2];
static once_flag once = ONCE_FLAG_INIT;

static void fill(void) { table[0] = table[1] = 7; }

static int send(void *slot)
{
    call_once(&once, fill);
    shmem_long_put(&inbox[(long)slot], &table[(long)slot], 1, 1 - shmem_my_pe());
    shmem_long_get(&(long){0}, &table[0], 1, shmem_my_pe());
    return 0;
}

int main(void)
{
    thrd_t threads[2];
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    for (long i = 0; i < 2; i++) thrd_create(&threads[i], send, (void *)i);
    for (int i = 0; i < 2; i++) thrd_join(threads[i], NULL);
    shmem_barrier_all();
    shmem_finalize();
    return inbox[0] + inbox[1] != 14;
}
