// Prints how many seconds a long sleep takes by C++'s clock and by OpenMP's.
#include <omp.h>
#include <shmem.h>

#include <chrono>
#include <cstdio>
#include <thread>

int main()
{
    shmem_init();
    auto start = std::chrono::steady_clock::now();
    double before = omp_get_wtime();
    std::this_thread::sleep_for(std::chrono::hours(1));
    std::printf("%.0f %.0f\n",
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                omp_get_wtime() - before);
    shmem_finalize();
}
