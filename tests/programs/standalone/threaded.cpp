// Threads of every kind under a search. With the argument "wrong", it matters who gets the mutex.
#include <shmem.h>

#include <atomic>
#include <condition_variable>
#include <cstring>
#include <fstream>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

static long total;

static int use_openmp()
{
    int count = 0;
#pragma omp parallel num_threads(3)
    {
#pragma omp for schedule(dynamic)
        for (int i = 0; i < 4; i++) {
#pragma omp critical
            count++;
        }
#pragma omp single
        shmem_long_atomic_inc(&total, 0);
    }
    return count;
}

int main(int count, char **arguments)
{
    int level, early = 0, first = -1, done = 0;
#pragma omp parallel num_threads(2) reduction(+ : early)
    early++;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level);
    std::mutex mutex;
    std::condition_variable finished;
    std::atomic<bool> may_start{false};
    std::vector<std::thread> threads;
    threads.reserve(2);
    for (int i = 0; i < 2; i++)
        threads.emplace_back([&, i] {
            while (!may_start) std::this_thread::yield();
            std::lock_guard<std::mutex> guard(mutex);
            if (first < 0) first = i;
            shmem_long_atomic_inc(&total, 0);
            done++;
            finished.notify_one();
        });
    may_start = true;
    {
        std::unique_lock<std::mutex> lock(mutex);
        finished.wait(lock, [&] { return done == 2; });
    }
    for (auto &thread : threads) thread.join();
    bool is_right = std::async(std::launch::async, [] { return 5; }).get() == 5 && early == 2 &&
                    use_openmp() == 4;
    std::ofstream("stream.txt", std::ios::app) << "ran\n";
    shmem_barrier_all();
    is_right &= shmem_my_pe() != 0 || total == 3L * shmem_n_pes();
    if (count > 1 && std::strcmp(arguments[1], "wrong") == 0 && first == 1) shmem_global_exit(42);
    shmem_finalize();
    return !is_right;
}
