/* Programs that read and write files and standard input, as a search must leave them unharmed. */
#include "cases.h"

#include <sys/stat.h>
#include <unistd.h>

static long turn;

static void write_file(const char *name, const char *mode, const char *text)
{
    FILE *file = fopen(name, mode);
    CHECK(file && fputs(text, file) >= 0);
    shmem_long_atomic_fetch_inc(&turn, 0);
    fclose(file);
}

static long number_in(const char *name)
{
    char line[64] = "";
    FILE *file = fopen(name, "r");
    CHECK(file && fgets(line, sizeof line, file));
    fclose(file);
    return strtol(line, NULL, 10);
}

/* The argument adds: "folder", "child", "slow", or "fail" for when PE 1 comes first. */
CASE(update_files)
{
    if (shmem_long_atomic_fetch_inc(&turn, 0) == 0 && me == 1 && strcmp(argument, "fail") == 0)
        shmem_long_atomic_add(&turn, 1000, 0);
    if (me == 0) {
        CHECK_EQUAL(number_in("state.txt"), 7);
        write_file("state.txt", "w", "8\n");
        write_file("log.txt", "a", "ran\n");
        CHECK(rename("old.txt", "new.txt") == 0 && access("old.txt", F_OK) &&
              remove("junk.txt") == 0);
        if (strcmp(argument, "folder") == 0)
            CHECK(mkdir("out", 0777) == 0 && rename("new.txt", "out/new.txt") == 0);
        /* NOLINTNEXTLINE(cert-env33-c): starting a child is the point. */
        if (strcmp(argument, "child") == 0) CHECK(system("grep -q 8 state.txt") == 0);
    }
    shmem_barrier_all();
    CHECK_EQUAL(number_in("state.txt"), 8);
    while (strcmp(argument, "slow") == 0) puts("still working");
    if (shmem_long_atomic_fetch(&turn, 0) > 1000) shmem_global_exit(42);
}

/* Reads the file that the argument names, and fails unless that holds 1000. */
CASE(read_a_thousand)
{
    char line[64] = "";
    if (me != 0) return;
    if (*argument) CHECK_EQUAL(number_in(argument), 1000);
    else CHECK(fgets(line, sizeof line, stdin) && strcmp(line, "1000\n") == 0);
}

CASE(fail_after_many_atomics)
{
    for (int i = 0; i < 5000; i++) shmem_long_atomic_fetch_inc(&turn, me);
    shmem_finalize();
    exit(42);
}
