/* Loads the library with dlopen while a thread counts in a global, as an interpreter might. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>

static volatile long counted, inbox;
static atomic_int stop;

static void *count_up(void *steps)
{
    for (; !stop; ++*(volatile long *)steps) counted++;
    return steps;
}

int main(int count, char **arguments)
{
    pthread_t counter;
    long steps = 0;
    pthread_create(&counter, NULL, count_up, &steps);
    while (!counted) {}
    void *library = dlopen(arguments[count - 1], RTLD_NOW);
    if (!library) return 2;
    ((void (*)(void))dlsym(library, "shmem_init"))();
    stop = 1;
    pthread_join(counter, NULL);
    int me = ((int (*)(void))dlsym(library, "shmem_my_pe"))();
    ((void (*)(volatile long *, long, int))dlsym(library, "shmem_long_p"))(&inbox, 1, 1 - me);
    ((void (*)(void))dlsym(library, "shmem_finalize"))();
    dlclose(library);
    return counted != steps || inbox != 1;
}
