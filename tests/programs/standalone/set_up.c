/* Usage: set_up SET-UP [VARIATION]. After a long set-up, two PEs claim a job. Each time that PE 0
 * begins its set-up, it prints a line on descriptor 9. */
#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CALLS = 200000 };
static long table[CALLS], count, owner, winners, visits;
static const char *set_up, *variation = "";

static int is(const char *name)
{
    return strcmp(set_up, name) == 0 || strcmp(variation, name) == 0;
}
static void require(int holds)
{
    if (!holds) shmem_global_exit(42);
}

static void fill_table(void)
{
    int other = 1 - shmem_my_pe();
    if (is("computing")) {
        for (volatile long i = 0; i < 200L * CALLS; i++) {}
        return;
    }
    for (long i = 0; i < CALLS; i++) {
        if (is("gets")) table[i] = shmem_long_g(&visits, other);
        else if (is("tickets")) table[i] = shmem_long_atomic_fetch_inc(&count, 0);
        else shmem_long_p(&table[i], i, other);
    }
    if (is("tickets")) printf("PE %d has ticket %ld\n", shmem_my_pe(), table[CALLS / 2]);
}

static void claim(void)
{
    int has_won;
    if (is("late") || is("early")) {
        has_won = shmem_long_atomic_fetch(&owner, 0) == 0;
        if (has_won) shmem_long_atomic_swap(&owner, 1, 0);
    } else {
        has_won = shmem_long_atomic_compare_swap(&owner, 0, 1, 0) == 0;
    }
    if (has_won) shmem_long_atomic_inc(&winners, 0);
}

static void *do_nothing(void *unused) { return unused; }

int main(int argument_count, char **arguments)
{
    set_up = arguments[1];
    if (argument_count > 2) variation = arguments[2];
    shmem_init();
    if (shmem_my_pe() == 0) dprintf(9, "set-up\n");
    long *block = shmem_calloc(1 << 20, sizeof *block), private_visits = 0,
         *mapped = &private_visits;
    pid_t pid = getpid();
    pthread_t thread;
    pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
    int ends[2] = {0};
    char byte;
    FILE *input = is("input") ? fopen("input", "r") : NULL;
    if (is("pipe")) require(pipe(ends) == 0 && write(ends[1], "abc", 3) == 3);
    if (is("mapping"))
        mapped = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (is("thread"))
        require(!pthread_create(&thread, NULL, do_nothing, NULL) && !pthread_join(thread, NULL));
    if (is("mutex")) pthread_mutex_lock(&mutex);
    if (is("early")) claim();
    fill_table();
    if (is("sync")) shmem_sync_all();
    else shmem_barrier_all();

    /* No run may see what an earlier one has done. */
    require(++*mapped == 1 && ++block[1 << 19] == 1 && ++visits == 1);
    if (is("puts") || is("sync")) require(table[CALLS - 1] == CALLS - 1);
    if (is("pipe")) require(read(ends[0], &byte, 1) == 1 && byte == 'a');
    if (is("input")) require(fgetc(input) == 'a');
    if (is("pid")) require(getpid() == pid);
    if (is("mutex")) pthread_mutex_lock(&mutex);
    if (!is("early")) claim();
    shmem_barrier_all();
    require(shmem_my_pe() != 0 || winners == 1);
    shmem_finalize();
    return 0;
}
