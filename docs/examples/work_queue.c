/* Counts primes. Chunks take unequal time, so each PE takes the next from a counter on PE 0 when it
 * is free. A lock guards the totals. */
#include <shmem.h>
#include <stdio.h>

enum { LIMIT = 200000, CHUNK = 1000 };

struct totals {
    long count, largest;
};

static int is_prime(long number)
{
    for (long divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0) return 0;
    return number > 1;
}

int main(void)
{
    static long next_start, lock;
    static struct totals totals;
    struct totals mine = {0, 0}, all;

    shmem_init();
    for (long start; (start = shmem_long_atomic_fetch_add(&next_start, CHUNK, 0)) < LIMIT;)
        for (long number = start; number < start + CHUNK; number++)
            if (is_prime(number)) mine = (struct totals){mine.count + 1, number};

    shmem_set_lock(&lock);
    shmem_getmem(&all, &totals, sizeof all, 0);
    all.count += mine.count;
    if (mine.largest > all.largest) all.largest = mine.largest;
    shmem_putmem(&totals, &all, sizeof all, 0);
    shmem_clear_lock(&lock);

    shmem_barrier_all();
    if (shmem_my_pe() == 0)
        printf("%ld primes below %d, up to %ld\n", totals.count, LIMIT, totals.largest);
    shmem_finalize();
    return 0;
}
