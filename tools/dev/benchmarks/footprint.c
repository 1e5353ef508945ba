/* What a PE costs in memory, and in CPU time while it waits. Prints "row value" lines. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void print_field(const char *row, const char *field)
{
    char line[256];
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) shmem_global_exit(1);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            printf("%s %ld\n", row, strtol(line + strlen(field), NULL, 10));
    fclose(status);
}

int main(int count, char **arguments)
{
    static long cpu_ns;
    shmem_init();
    shmem_barrier_all();
    clock_t before = clock();
    if (shmem_my_pe() == 0) {
        print_field("private_kib", "RssAnon:");
        print_field("page_tables_kib", "VmPTE:");
        sleep(count > 1 ? (unsigned)strtoul(arguments[1], NULL, 10) : 0);
    }
    shmem_barrier_all();
    cpu_ns = (clock() - before) * (1000000000 / CLOCKS_PER_SEC);
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &cpu_ns, &cpu_ns, 1);
    if (shmem_my_pe() == 0) printf("waiting_cpu %ld\n", cpu_ns);
    shmem_finalize();
    return 0;
}
