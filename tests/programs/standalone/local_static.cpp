// Two threads come through one local static, whose constructor fills symmetric memory.
#include <shmem.h>

#include <thread>

static long table;

static void use()
{
    static const bool filled = (table = 7);
    if (filled) shmem_long_g(&table, shmem_my_pe());
}

int main()
{
    int provided;
    shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided);
    std::thread first(use), second(use);
    first.join();
    second.join();
    shmem_finalize();
}
