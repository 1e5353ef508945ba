/* Simple patterns of traffic, for predictions. Usage: PATTERN COUNT BYTES */
#include <pthread.h>
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char dest[4 << 20], source[4 << 20];
static long words[64], count;
static int next;

static void *get(void *unused)
{
    for (long i = 0; i < count; i++) shmem_long_g(words, next);
    return unused;
}

static double milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void *compute(void *unused)
{
    for (double start = milliseconds(); milliseconds() - start < 1.1 * (double)count;)
        for (volatile int i = 0; i < 100000; i++) {}
    return unused;
}

static void in_four_threads(void *(*run)(void *))
{
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, run, NULL);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}

static void time_a_region(int pauses_first)
{
    if (pauses_first) shmem_pcontrol(0);
    for (int i = 0; i < 100; i++) shmem_barrier_all();
    shmem_pcontrol(1);
    get(NULL);
    shmem_pcontrol(0);
    for (int i = 0; i < 100; i++) shmem_barrier_all();
}

int main(int argument_count, char **arguments)
{
    int provided;
    if (argument_count != 4) return 2;
    const char *pattern = arguments[1];
    size_t bytes = strtoul(arguments[3], NULL, 10);
    count = strtol(arguments[2], NULL, 10);
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    next = (shmem_my_pe() + 1) % shmem_n_pes();
#define IS(name) (strcmp(pattern, #name) == 0)
    if (IS(puts) || IS(fenced)) {
        for (size_t i = 0, fences = IS(fenced); i < (size_t)count; i++) {
            shmem_putmem_nbi(dest + i * bytes, source, bytes, next);
            if (fences) shmem_fence();
        }
    }
    for (long i = 0; (IS(one_word) || IS(own_word)) && i < count; i++)
        shmem_long_atomic_inc(&words[IS(one_word) ? 0 : next], 0);
    if (IS(broadcast)) shmem_broadcastmem(SHMEM_TEAM_WORLD, dest, source, bytes, 0);
    if (IS(threads_get)) in_four_threads(get);
    if (IS(threads_compute)) in_four_threads(compute);
    if (IS(paused) || IS(started)) time_a_region(IS(paused));
    shmem_barrier_all();
    shmem_finalize();
    return 0;
}
