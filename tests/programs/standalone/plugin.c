/* With -DHOST, loads each plugin that is named, runs it and closes it. Else it is one, and races.
 */
#include <dlfcn.h>
#include <shmem.h>

#ifdef HOST
int main(int count, char **arguments)
{
    shmem_init();
    long *cell = shmem_calloc(1, sizeof *cell);
    for (int i = 1; i < count; i++) {
        void *plugin = dlopen(arguments[i], RTLD_NOW);
        if (!plugin) return 1;
        ((long (*)(long *))dlsym(plugin, "run"))(cell);
        dlclose(plugin);
        shmem_barrier_all();
    }
    shmem_free(cell);
    shmem_finalize();
    return 0;
}
#else
long run(long *cell)
{
    shmem_long_p(cell, 1, 1 - shmem_my_pe());
    return *cell;
}
#endif
