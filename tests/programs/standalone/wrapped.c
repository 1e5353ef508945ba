/* Mistakes that are made through helpers. A comment marks each line that a test looks for. */
#include <shmem.h>
#include <stdlib.h>
#include <string.h>

#define INLINED static inline __attribute__((always_inline))
#define CALLED static __attribute__((noinline))
/* Keeps a helper's last call from becoming a jump. */
#define STAY __asm__ volatile("")

static long *table, flag;

INLINED long *make(size_t count) { return shmem_calloc(count, sizeof(long)); /* calloc */ }
INLINED void store(int slot, int pe) { shmem_long_p(&table[slot], 1, pe); /* put */ }

CALLED void insert(int slot, int pe)
{
    store(slot, pe); /* store */
    STAY;
}

CALLED long look_up(int slot, int pe)
{
    long value = shmem_long_g(&table[slot], pe); /* get */
    STAY;
    return value;
}

CALLED void set_own(int slot)
{
    table[slot] = 2; /* assignment */
    STAY;
}

CALLED void await(void)
{
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); /* wait */
    STAY;
}

static void race(int me)
{
    if (me == 0) insert(1, 2);  /* first writer */
    if (me == 1) look_up(1, 2); /* first reader */
    shmem_barrier_all();
    if (me == 0) insert(2, 2); /* second writer */
    if (me == 1) look_up(2, 2);
    shmem_barrier_all();
    if (me == 2) set_own(0);
    shmem_barrier_all();
    if (me == 1) look_up(3, 2);
    if (me == 2) set_own(3); /* local writer */
    shmem_barrier_all();
}

int main(int count, char **arguments)
{
    const char *mistake = arguments[count - 1];
    shmem_init();
    int me = shmem_my_pe();
    table = make(8);                                          /* make */
    if (!strcmp(mistake, "overrun") && me == 1) insert(8, 0); /* overrun */
    if (!strcmp(mistake, "local")) set_own(9);                /* local */
    if (!strcmp(mistake, "race")) race(me);                   /* race */
    if (!strcmp(mistake, "hang") && me == 0) await();         /* first waiter */
    if (!strcmp(mistake, "hang") && me == 1) await();         /* second waiter */
    if (!strcmp(mistake, "crash") && me == 1) table = shmem_malloc(0), set_own(0);
    for (int i = 0; i < 3 && !strcmp(mistake, "none"); i++) insert(i, me); /* thrice */
    for (int i = 0; i < 5 && !strcmp(mistake, "none"); i++) insert(i, me); /* five times */
    shmem_barrier_all();
    shmem_finalize();
    return 0;
}
