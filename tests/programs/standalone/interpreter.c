/* Runs a tiny program that tests/models/brute_force.py has made up, and reports on descriptor 9.
 *
 * There are two arguments for each PE: the calls of its first thread and of its second. A call is a
 * letter and three digits: a word, a PE and a value. */
#include <pthread.h>
#include <shmem.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WORDS = 3, DEST = 2 };
static long words[WORDS], lock, source = 9;

struct thread {
    const char *calls;
    char seen[64];
};

static void keep(struct thread *thread, long value)
{
    size_t length = strlen(thread->seen);
    snprintf(thread->seen + length, sizeof thread->seen - length, "%ld,", value);
}

static void call(struct thread *thread, char letter, long *word, int pe, long value)
{
    long pair[2] = {value, value};
    size_t indices[2];
    switch (letter) {
    case 'p': shmem_long_p(word, value, pe); break;
    case 'P': shmem_long_put(words, pair, 2, pe); break;
    case 's': shmem_long_atomic_set(word, value, pe); break;
    case 'a': shmem_long_atomic_add(word, value, pe); break;
    case 'S':
        shmem_long_put_signal(words, pair, 1, (uint64_t *)&words[1], 1, SHMEM_SIGNAL_ADD, pe);
        break;
    case 'f': shmem_fence(); break;
    case 'q': shmem_quiet(); break;
    case 'g': keep(thread, shmem_long_g(word, pe)); break;
    case 'G':
        shmem_long_get(pair, words, 2, pe);
        keep(thread, 100 * pair[0] + pair[1]);
        break;
    case 'F': keep(thread, shmem_long_atomic_fetch(word, pe)); break;
    case 'x': keep(thread, shmem_long_atomic_swap(word, value, pe)); break;
    case 'c': keep(thread, shmem_long_atomic_compare_swap(word, 0, value, pe)); break;
    case 't': keep(thread, shmem_long_test(word, SHMEM_CMP_NE, 0)); break;
    case 'y': keep(thread, (long)shmem_long_test_any(words, 2, NULL, SHMEM_CMP_NE, 0)); break;
    case 'o':
        value = (long)shmem_long_test_some(words, 2, indices, NULL, SHMEM_CMP_NE, 0);
        keep(thread, value ? 10 * value + (long)indices[0] : 0);
        break;
    case 'w': shmem_long_wait_until(word, SHMEM_CMP_GE, value); break;
    case 'e': shmem_long_wait_until(word, SHMEM_CMP_EQ, value); break;
    case 'Y': keep(thread, (long)shmem_long_wait_until_any(words, 2, NULL, SHMEM_CMP_NE, 0)); break;
    case 'l': shmem_set_lock(&lock); break;
    case 'u': shmem_clear_lock(&lock); break;
    case 'b': shmem_barrier_all(); break;
    case 'n': shmem_sync_all(); break;
    default: shmem_long_broadcast(SHMEM_TEAM_WORLD, &words[DEST], &source, 1, 0);
    }
}

static void *run(void *argument)
{
    struct thread *thread = argument;
    for (const char *next = thread->calls; *next; next += 4)
        call(thread, next[0], &words[next[1] - '0'], next[2] - '0', next[3] - '0');
    return NULL;
}

int main(int count, char **arguments)
{
    int level;
    pthread_t second;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level);
    int me = shmem_my_pe(), npes = shmem_n_pes();
    if (count != 1 + 2 * npes) return 2;
    struct thread threads[] = {{arguments[1 + 2 * me]}, {arguments[2 + 2 * me]}};
    bool has_second = *threads[1].calls;
    if (has_second && pthread_create(&second, NULL, run, &threads[1])) return 2;
    run(&threads[0]);
    if (has_second) pthread_join(second, NULL);
    shmem_finalize();
    dprintf(9, "%d %d %d %s|%s|%ld,%ld,%ld;\n", getpgrp(), me, npes, threads[0].seen,
            threads[1].seen, words[0], words[1], words[2]);
    return 0;
}
