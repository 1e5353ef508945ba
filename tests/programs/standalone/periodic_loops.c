/* PE 0 loops over some fields of an array of structs, whose size and fields a seed picks. At the
 * same time PE 1 puts to other fields. Usage: SEED [racing], where it hits one of PE 0's too. */
#include <shmem.h>
#include <stdbool.h>
#include <stdlib.h>

enum { WORDS = 6000, LONGEST = 300, ROUNDS = 3 };
enum use { UNUSED, LOADED, STORED, ADDED_TO, USES };
static int words[WORDS];

static int below(int limit) { return (int)(lrand48() % limit); }

static int work_on(int *word, enum use use)
{
    if (use == STORED) *word = 1;
    if (use == ADDED_TO) *word += 2;
    return use == LOADED ? *word : 0;
}

int main(int count, char **arguments)
{
    int sum = 0;
    srand48(strtol(arguments[1], NULL, 10));
    /* Many puts to a page change how the detector keeps its history. */
    int spacing = below(3) ? 499 : 1;
    shmem_init();
    for (int round = 1; round <= ROUNDS; round++, shmem_barrier_all()) {
        enum use uses[LONGEST];
        int period = 2 + below(below(4) ? 30 : LONGEST - 1), first = below(1500),
            end = WORDS - below(1500);
        for (int i = 0; i < period; i++) uses[i] = i && below(2) ? uses[i - 1] : below(USES);
        uses[below(period)] = 1 + below(USES - 1);
        int hit = first + below(end - first), direction = below(2) ? 1 : -1;
        if (below(2) || hit < first + period || hit >= end - period)
            hit = direction > 0 ? first : end - 1;
        while (uses[hit % period] == UNUSED) hit += direction;
        for (int i = 0; i < WORDS; i++) {
            enum use use = i >= first && i < end ? uses[i % period] : UNUSED;
            bool is_hit = count > 2 && round == ROUNDS && i == hit;
            if (shmem_my_pe() == 0) sum += work_on(&words[i], use);
            else if ((use == UNUSED && i % spacing == 0) || is_hit) shmem_int_p(&words[i], 3, 0);
        }
    }
    shmem_finalize();
    return sum < 0;
}
