/* PE 3 puts data on PE 0. PE 0 waits for the first of two additions, and then the data is read.
 * Each addition's sender has learnt of the put in its own way.
 *
 * Usage, on 4 PEs: either_way WAYS, with a letter for each sender and one for the reader.
 *   q  it is told after the put's quiet         s  it sees a word that is fenced behind the put
 *   g  it sees the put's own signal             i  it is told only that the put was issued
 *   f  PE 3 itself sends, after a fence         u  PE 3 itself sends, on another context
 * The last is the number of the PE that reads, once PE 0 has told it to. */
#include <shmem.h>
#include <string.h>

static long data, fenced_word, count, was_issued, is_complete, may_read;
static uint64_t signal;

static void tell(long *flag, const char *ways, char way)
{
    for (int pe = 1; pe <= 2; pe++)
        if (ways[pe - 1] == way) shmem_long_atomic_set(flag, 1, pe);
}

static void put(const char *ways)
{
    shmem_ctx_t other;
    shmem_ctx_create(0, &other);
    shmem_long_put_signal(&data, &(long){1}, 1, &signal, 1, SHMEM_SIGNAL_SET, 0);
    tell(&was_issued, ways, 'i');
    shmem_fence();
    if (strchr(ways, 's')) shmem_long_atomic_set(&fenced_word, 1, 0);
    for (int i = 0; i < 2; i++) {
        if (ways[i] == 'f') shmem_long_atomic_inc(&count, 0);
        if (ways[i] == 'u') shmem_ctx_long_atomic_inc(other, &count, 0);
    }
    shmem_quiet();
    tell(&is_complete, ways, 'q');
    shmem_ctx_destroy(other);
}

static void send(char way)
{
    if (way == 'f' || way == 'u') return;
    if (way == 'q') shmem_long_wait_until(&is_complete, SHMEM_CMP_EQ, 1);
    if (way == 'i') shmem_long_wait_until(&was_issued, SHMEM_CMP_EQ, 1);
    while (way == 's' && !shmem_long_atomic_fetch(&fenced_word, 0)) {}
    while (way == 'g' && !shmem_uint64_atomic_fetch(&signal, 0)) {}
    shmem_long_atomic_inc(&count, 0);
}

int main(int argc, char **argv)
{
    const char *ways = argv[argc - 1];
    long seen = 1;
    shmem_init();
    int me = shmem_my_pe(), reader = ways[2] - '0';
    if (me == 3) put(ways);
    if (me == 1 || me == 2) send(ways[me - 1]);
    if (me == 0) {
        shmem_long_wait_until(&count, SHMEM_CMP_GE, 1);
        shmem_long_atomic_set(&may_read, 1, reader);
    }
    if (me == reader) {
        shmem_long_wait_until(&may_read, SHMEM_CMP_EQ, 1);
        seen = shmem_long_g(&data, 0);
    }
    shmem_finalize();
    return seen != 1;
}
