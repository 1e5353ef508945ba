/* Jobs that show their input, output, memory and place. */
#include "cases.h"

#include "job/rendezvous.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each line goes out in pieces, and is one character repeated. */
CASE(lines_in_pieces)
{
    char piece[100];
    memset(piece, 'a' + me, sizeof piece);
    for (int line = 0; line < 500; line++) {
        int fd = line % 2 ? STDERR_FILENO : STDOUT_FILENO;
        for (int i = 0; i < 3; i++) CHECK_EQUAL(write(fd, piece, sizeof piece), sizeof piece);
        CHECK_EQUAL(write(fd, "\n", 1), 1);
    }
}

CASE(take_turns)
{
    for (int turn = 0; turn < 100; turn++) {
        if (turn % npes == me) printf("%d\n", turn + 1);
        shmem_barrier_all();
    }
}

CASE(prompt)
{
    char name[32];
    if (me != 0) return;
    printf("Name? ");
    CHECK_EQUAL(scanf("%31s", name), 1);
    printf("Hello, %s\n", name);
}

CASE(allocate)
{
    size_t bytes = (size_t)number_argument();
    char *block = shmem_malloc(bytes), *again = block ? NULL : shmem_malloc(bytes);
    if (block) shmem_char_p(&block[bytes - 1], 1, right);
    puts(block || again ? "allocated" : "null");
}

CASE(fill_memory) { memset(shmem_malloc(100 * SOLO_MIB), 1, 100 * SOLO_MIB); }

static int open_job_file(void)
{
    char *rest = getenv(SOLO_JOB_VARIABLE);
    CHECK(rest);
    long launcher = strtol(rest, &rest, 10);
    return open(solo_phrase("/proc/%ld/fd/%ld", launcher, strtol(rest + 1, NULL, 10)).text, O_RDWR);
}

/* The argument is a seed. Only for a job that has a PID namespace to itself. */
CASE(overwrite_control_block)
{
    uint64_t seed = solo_mix((uint64_t)number_argument()) >> 8;
    solo_config =
        (struct solo_config){.npes = npes, .tools = getenv("TRACED") ? SOLO_TOOL_TRACE : 0};
    size_t whole = solo_job_control_bytes(),
           hot[] = {offsetof(struct solo_job, listening), sizeof(struct solo_job)};
    int fd = open_job_file();
    shmem_barrier_all();
    if (me == 0 && seed % 16 == 0) CHECK_EQUAL(ftruncate(fd, 0), 0);
    for (uint64_t i = 0, strokes = 1 + solo_mix(seed) % 40; me == 0 && seed % 16 && i < strokes;
         i++) {
        uint64_t draw = solo_mix(seed + i), junk[512];
        size_t offset = draw % 3 == 0   ? draw / 4 % hot[0]
                        : draw % 3 == 1 ? hot[1] + draw / 4 % (npes * sizeof(struct solo_pe))
                                        : draw / 4 % whole;
        for (size_t word = 0; word < SOLO_COUNT(junk); word++) junk[word] = solo_mix(draw + word);
        CHECK_THAT(
            pwrite(fd, junk, solo_min(seed % 2 ? 1 : sizeof junk, whole - offset), (off_t)offset),
            >, 0);
    }
    shmem_barrier_all();
}

CASE(job_file)
{
    struct stat file;
    CHECK_EQUAL(fstat(open_job_file(), &file), 0);
    printf("mode %o, %lu names\n", file.st_mode & 0777, (unsigned long)file.st_nlink);
}

CASE(private_memory) { CHECK_THAT(memory_in_use("RssAnon:"), <, 1000000); }

CASE(hosts)
{
    static int cell;
    char reachable[64] = "";
    for (int pe = 0; pe < npes; pe++) reachable[pe] = shmem_ptr(&cell, pe) ? 'x' : '.';
    CHECK_EQUAL(shmem_int_g(&cell, right), 0);
    CHECK(shmem_pe_accessible(right));
    printf("%d %s %d+%d\n", me, reachable, world_pe(SHMEM_TEAM_SHARED, 0),
           shmem_team_n_pes(SHMEM_TEAM_SHARED));
}

CASE(busy)
{
    static long cell;
    for (int round = 0; round < (int)number_argument(); round++) {
        shmem_long_atomic_inc(&cell, right);
        shmem_barrier_all();
    }
}

/* Has a straggler, tiny puts, strided gets, and calls made while tracing is paused. */
CASE(profiled)
{
    long *block = shmem_calloc(4096, sizeof *block), local[2048];
    for (long i = 0; i < number_argument(); i++)
        shmem_long_p(&block[i % 4096], i, right); /* tiny */
    shmem_barrier_all();
    shmem_long_iget(local, block, 1, 2, 2048, left); /* strided */
    shmem_pcontrol(0);
    shmem_long_g(block, left);
    shmem_pcontrol(1);
    sleep_ms(me == 2 ? 400 : 0);
    shmem_free(block);
}
