/* pes: 2; build: -; args: -; expect: passes */
/* Counts the ticks of a timer of 100 us, as a profiler does. */
#include <shmem.h>
#include <signal.h>
#include <sys/time.h>
static volatile sig_atomic_t ticks;
static long total;
static void tick(int number) { ticks += number == SIGALRM; }
int main(void)
{
    shmem_init();
    signal(SIGALRM, tick);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
    for (int i = 0; i < 50; i++) {
        shmem_long_atomic_fetch_inc(&total, 0);
        shmem_barrier_all();
    }
    shmem_finalize();
}
