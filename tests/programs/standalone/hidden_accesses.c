/* Races in each of the ways that a compiler may hide, unless it is given an argument. It is C++
 * too. */
#include <shmem.h>
#include <stdio.h>
#include <string.h>

enum { CELLS = 256 };
double field[CELLS], halo[CELLS];
long double precise;
char text[64], built_in[16];
long bias;

int main(int count, char **arguments)
{
    char copy[64];
    long sum = 0;
    (void)arguments;
    shmem_init();
    int me = shmem_my_pe();
    for (int i = 0; i < CELLS; i++) field[i] = me + i;
    precise = me;
    memcpy(text, "abcdefghijklmnop", (size_t)count * 8);
    __builtin_memcpy(built_in, &field[count], sizeof built_in);
    if (count > 1) shmem_barrier_all();
    shmem_getmem(halo, field, sizeof field, 1 - me);
    shmem_getmem(copy, &precise, sizeof precise, 1 - me);
    shmem_getmem(copy, built_in, sizeof built_in, 1 - me);
    shmem_getmem(copy, text, 8, 1 - me);
    /* No race: a compiler that lifts this load out of its guard makes one. */
    if (me == 0) shmem_long_p(&bias, 5, 1);
    for (int i = 0; i < count + 9; i++) {
        if (me == 0 && i % 3 == 0) sum += bias;
        sum ^= i;
    }
    printf("%ld\n", sum);
    shmem_finalize();
    return 0;
}
