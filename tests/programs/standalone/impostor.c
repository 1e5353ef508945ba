/* A PE whose idea of its own pid is wrong, as it is inside a container. The number that it reports
 * is that of a decoy which the caller started, so a signal sent to that number harms nothing else.
 */
#include <shmem.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t getpid(void)
{
    const char *decoy = getenv("DECOY");
    return decoy ? (pid_t)strtol(decoy, NULL, 10) : (pid_t)syscall(SYS_getpid);
}

int main(int argc, char **argv)
{
    shmem_init();
    shmem_barrier_all();
    if (argc > 1 && shmem_my_pe() == 0) return (int)strtol(argv[1], NULL, 10);
    shmem_finalize();
    return 0;
}
