/* Runs a tiny program that uses any family of calls, and reports its outcome on descriptor 9.
 *
 * Each PE has two arguments, one for each thread. A call is a letter and three digits: a word, a PE
 * and a value. tests/models/contradictions.py makes such programs. */
#include <pthread.h>
#include <shmem.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WORDS = 2, MOST_PES = 4, LINE = 256 };
static long data[WORDS], flags[WORDS], lock, spin_lock, source[MOST_PES], dest[MOST_PES];
static long psync[2][SHMEM_SYNC_SIZE];
static uint64_t signal_word;
static shmem_ctx_t context;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static int me, npes;

struct thread {
    const char *calls;
    char seen[LINE];
};

struct call {
    char letter;
    int word, pe;
    long value;
};

static void keep(struct thread *thread, long value)
{
    size_t used = strlen(thread->seen);
    snprintf(thread->seen + used, LINE - used, "%ld,", value);
}

static void write_file(long value)
{
    FILE *file = fopen("shared", "w");
    fprintf(file, "%ld", value);
    fclose(file);
}

static long read_file(void)
{
    FILE *file = fopen("shared", "r");
    long first = file ? getc(file) : 0;
    if (file) fclose(file);
    return first;
}

static void use_team(void)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, NULL, 0, &team);
    if (team == SHMEM_TEAM_INVALID) return;
    shmem_team_sync(team);
    shmem_team_destroy(team);
}

static void call_collective(struct call call)
{
    static int active_calls;
    for (int i = 0; i < npes; i++) source[i] = 10 * call.value + me;
    switch (call.letter) {
    case 'b': shmem_barrier_all(); break;
    case 'n': shmem_sync_all(); break;
    case 'B': shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 1, call.pe); break;
    case 'A':
        shmem_broadcast64(dest, source, 1, call.pe, 0, 0, npes, psync[active_calls++ % 2]);
        break;
    case 'G': shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, 1); break;
    case 'O': shmem_long_collect(SHMEM_TEAM_WORLD, dest, source, 1); break;
    case 'X': shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, 1); break;
    case 'R': shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, 1); break;
    case 'E': shmem_long_sum_exscan(SHMEM_TEAM_WORLD, dest, source, 1); break;
    default: use_team();
    }
}

/* Each goes round in vain for as long as it likes. */
static void go_round(struct thread *thread, struct call call)
{
    long *word = &data[call.word], *flag = &flags[call.word], old;
    switch (call.letter) {
    case 'Z':
        while ((old = shmem_long_atomic_fetch(flag, call.pe)) < call.value) {}
        keep(thread, old);
        break;
    case 'e':
        while (!(old = shmem_long_atomic_fetch(&flags[0], call.pe)) &&
               !shmem_long_atomic_fetch(&flags[1], call.pe)) {}
        keep(thread, old);
        break;
    case 'u':
        do old = shmem_long_atomic_fetch(flag, call.pe);
        while (shmem_long_atomic_compare_swap(flag, old, old + call.value, call.pe) != old);
        keep(thread, old);
        break;
    case 'h': /* it remembers whether it has had to wait */
        for (old = 0; !shmem_long_test(flag, SHMEM_CMP_GE, call.value);) old = 1;
        keep(thread, old);
        break;
    case 'H': /* it peeks at the data meanwhile */
        for (old = 0; !shmem_long_test(flag, SHMEM_CMP_GE, call.value);) old |= *word;
        keep(thread, old);
        break;
    default:
        while (call.letter == 'j' ? shmem_long_atomic_compare_swap(&spin_lock, 0, 1, 0)
                                  : shmem_test_lock(&lock)) {}
        shmem_long_p(word, 3 * shmem_long_g(word, call.pe) + me, call.pe);
        if (call.value) shmem_quiet();
        if (call.letter == 'j') shmem_long_atomic_set(&spin_lock, 0, 0);
        else shmem_clear_lock(&lock);
    }
}

static void make_call(struct thread *thread, struct call call)
{
    long *word = &data[call.word], *flag = &flags[call.word], pair[] = {call.value, call.value};
    switch (call.letter) {
    case 'p': shmem_long_p(word, call.value, call.pe); break;
    case 'k': shmem_ctx_long_p(context, word, call.value, call.pe); break;
    case 'i': shmem_long_iput(flags, pair, 1, 1, WORDS, call.pe); break;
    case 'g': keep(thread, shmem_long_g(word, call.pe)); break;
    case 'L': keep(thread, *word); break;
    case 'T': *word = call.value; break;
    case 'D': keep(thread, dest[call.word]); break;
    case 's': shmem_long_atomic_set(flag, call.value, call.pe); break;
    case 'a': shmem_long_atomic_add(flag, call.value, call.pe); break;
    case 'x': keep(thread, shmem_long_atomic_swap(flag, call.value, call.pe)); break;
    case 'F': keep(thread, shmem_long_atomic_fetch(flag, call.pe)); break;
    case 'c': keep(thread, shmem_long_test(flag, SHMEM_CMP_GE, call.value) ? *word : -1); break;
    case 'C': keep(thread, shmem_long_atomic_fetch(flag, me) == call.value ? *word : -1); break;
    case 'w': shmem_long_wait_until(flag, SHMEM_CMP_GE, call.value); break;
    case 'y': shmem_long_wait_until_all(flags, WORDS, NULL, SHMEM_CMP_NE, 0); break;
    case 'Y':
        keep(thread, (long)shmem_long_wait_until_any(flags, WORDS, NULL, SHMEM_CMP_NE, 0));
        break;
    case 'z':
        while (!shmem_long_test(flag, SHMEM_CMP_GE, call.value)) {}
        break;
    case 'S':
        shmem_long_put_signal(word, &call.value, 1, &signal_word, 1, SHMEM_SIGNAL_ADD, call.pe);
        break;
    case 'W': shmem_signal_wait_until(&signal_word, SHMEM_CMP_GE, (uint64_t)call.value); break;
    case 'V':
        keep(thread,
             (long)shmem_signal_wait_until(&signal_word, SHMEM_CMP_GE, (uint64_t)call.value));
        break;
    case 'f': shmem_fence(); break;
    case 'q': shmem_quiet(); break;
    case 'K': shmem_ctx_quiet(context); break;
    case 'l':
        shmem_set_lock(&lock);
        shmem_long_p(word, 3 * shmem_long_g(word, call.pe) + me, call.pe);
        shmem_clear_lock(&lock);
        break;
    case 'm':
        pthread_mutex_lock(&mutex);
        *word = 3 * *word + call.value;
        pthread_mutex_unlock(&mutex);
        break;
    case 'o': write_file(call.value); break;
    case 'r': keep(thread, read_file()); break;
    case 'U':
        keep(thread, shmem_long_atomic_compare_swap(flag, call.value - 1, call.value, call.pe));
        break;
    default: strchr("ZeuhHjJ", call.letter) ? go_round(thread, call) : call_collective(call);
    }
}

static void *run(void *argument)
{
    struct thread *thread = argument;
    for (const char *text = thread->calls; *text; text += 4)
        make_call(thread, (struct call){text[0], text[1] - '0', text[2] - '0', text[3] - '0'});
    return NULL;
}

int main(int count, char **words)
{
    int level;
    pthread_t second;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level);
    me = shmem_my_pe();
    npes = shmem_n_pes();
    if (count != 1 + 2 * npes || npes > MOST_PES) return 2;
    shmem_ctx_create(0, &context);
    struct thread threads[] = {{words[1 + 2 * me]}, {words[2 + 2 * me]}};
    int has_second = *threads[1].calls != 0;
    if (has_second) pthread_create(&second, NULL, run, &threads[1]);
    run(&threads[0]);
    if (has_second) pthread_join(second, NULL);
    shmem_ctx_destroy(context);
    shmem_barrier_all();
    long last[] = {data[0], data[1], flags[0], flags[1]};
    shmem_finalize();
    dprintf(9, "%d %d %d %s|%s|%ld,%ld,%ld,%ld;\n", getpgrp(), me, npes, threads[0].seen,
            threads[1].seen, last[0], last[1], last[2], last[3]);
    return 0;
}
