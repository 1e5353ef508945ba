/* Every PE has a line in a buffered file when PE 0 ends the job. The others are busy inside libc,
 * have had a second thread, and allocate in an exit handler, as C++ destructors do. Each file
 * kept.N must then hold that line, and the job must end with status 5. */
#include <pthread.h>
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>

static void *idle(void *unused) { return unused; }

static void allocate(void)
{
    char *volatile block = malloc(5000);
    free(block);
}

int main(void)
{
    char name[4096];
    pthread_t thread;
    shmem_init();
    pthread_create(&thread, NULL, idle, NULL);
    pthread_join(thread, NULL);
    atexit(allocate);
    snprintf(name, sizeof name, "%s.%d", "kept", shmem_my_pe());
    fputs("kept\n", fopen(name, "w"));
    shmem_barrier_all();
    if (shmem_my_pe() == 0) shmem_global_exit(5);
    for (;;) allocate();
}
