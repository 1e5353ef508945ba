/* The symmetric heap, and symmetric globals. */
#include "cases.h"

#include <sys/wait.h>
#include <unistd.h>

static void check_contents(const unsigned char *block, size_t bytes, int expected)
{
    for (size_t i = 0; i < bytes; i += 1 + i / 8) CHECK_EQUAL(block[i], expected);
    CHECK(!bytes || block[bytes - 1] == expected);
}

/* Each block is filled by a neighbour, so any overlap or disagreement over offsets shows. */
CASE(random_allocations_are_symmetric_and_apart)
{
    static unsigned char filler[20000];
    struct {
        unsigned char *start;
        size_t bytes;
    } blocks[24] = {{0}};
    for (int step = 0; step < 300; step++) {
        size_t slot = random_below(SOLO_COUNT(blocks)),
               bytes = 1 + random_below(random_below(4) ? 200 : sizeof filler);
        size_t choice = random_below(4), alignment = (size_t)8 << random_below(10);
        unsigned char *block = blocks[slot].start;
        check_contents(block, blocks[slot].bytes, (int)slot + 1);
        if (choice) shmem_free(block);
        block = choice == 0   ? shmem_realloc(block, bytes)
                : choice == 1 ? shmem_calloc(bytes, 1)
                : choice == 2 ? shmem_align(alignment, bytes)
                              : shmem_malloc(bytes);
        CHECK(block);
        CHECK_EQUAL((uintptr_t)block % (choice == 2 ? alignment : _Alignof(max_align_t)), 0);
        if (choice == 0) check_contents(block, solo_min(bytes, blocks[slot].bytes), (int)slot + 1);
        if (choice == 1) check_contents(block, bytes, 0);
        shmem_barrier_all();
        shmem_putmem(block, memset(filler, (int)slot + 1, bytes), bytes, right);
        shmem_barrier_all();
        blocks[slot].start = block;
        blocks[slot].bytes = bytes;
    }
    EACH(block, blocks) shmem_free(block->start);
}

CASE(empty_requests_do_no_barrier)
{
    if (me != 0) return;
    CHECK(!shmem_malloc(0) && !shmem_calloc(0, 8) && !shmem_calloc(8, 0) && !shmem_align(64, 0) &&
          !shmem_realloc(NULL, 0));
    shmem_free(NULL);
}

CASE(a_put_straight_after_calloc_survives)
{
    for (int round = 0; round < 20; round++) {
        size_t count = round ? 1000 : 1200000;
        int *block = shmem_calloc(count, sizeof *block);
        shmem_int_p(&block[count - 1], me + 1, right);
        shmem_barrier_all();
        CHECK_EQUAL(block[count - 1], left + 1);
        CHECK_EQUAL(block[count / 2], 0);
        block[count / 2] = 1;
        shmem_free(block);
    }
}

CASE(failed_allocations_lose_nothing)
{
    long *block = shmalloc(sizeof *block);
    *block = 42;
    CHECK(!shmem_calloc(SIZE_MAX / 2 + 2, 2) && !shmem_malloc(SIZE_MAX) &&
          !shmem_realloc(block, SIZE_MAX / 4));
    CHECK_EQUAL(shmem_long_g(block, right), 42);
    block = shrealloc(block, 4096);
    CHECK_EQUAL(*block, 42);
    shfree(block);
}

CASE(any_alignment_and_any_hint_succeed)
{
    for (size_t alignment = 1; alignment <= 64 * SOLO_MIB; alignment *= 2) {
        void *block = shmemalign(alignment, 10);
        CHECK(block);
        CHECK_EQUAL((uintptr_t)block % alignment, 0);
        shmem_free(block);
    }
    void *hinted = shmem_malloc_with_hints(8, 1L << 20);
    CHECK(hinted && shmem_addr_accessible(hinted, right) && !shmem_addr_accessible(&hinted, right));
    CHECK(shmem_pe_accessible(npes - 1) && !shmem_pe_accessible(npes) && !shmem_pe_accessible(-1));
    shmem_free(hinted);
}

PLAIN_CASE(offsets_above_four_gibibytes_work_and_cost_nothing_untouched)
{
    size_t far = 4 * SOLO_GIB + 8;
    char *block = shmem_malloc(far + 1);
    CHECK(block);
    shmem_char_iput(block, "ab", (ptrdiff_t)far, 1, 2, right);
    shmem_barrier_all();
    CHECK_EQUAL(block[0], 'a');
    CHECK_EQUAL(block[far], 'b');
    CHECK(getenv("SANITIZED") || RESIDENT_BYTES < 32 * SOLO_MIB);
    shmem_free(block);
}

int initialised = 5, zeroed, written_early;
const int constant = 9;

BARE_CASE(every_kind_of_global_is_symmetric)
{
    static int local = 6;
    written_early = 7;
    shmem_init();
    learn_place();
    int *globals[] = {&initialised, &zeroed, &local, &written_early}, first[] = {5, 0, 6, 7};
    for (int i = 0; i < 4; i++) CHECK_EQUAL(shmem_int_atomic_swap(globals[i], me, right), first[i]);
    CHECK_EQUAL(shmem_int_g(&constant, right), 9);
    shmem_barrier_all();
    for (int i = 0; i < 4; i++) {
        CHECK_EQUAL(*globals[i], left);
        CHECK_EQUAL(*(int *)shmem_ptr(globals[i], right), me);
    }
    int *block = shmem_malloc(sizeof *block);
    *(int *)shmem_ptr(block, right) = me;
    shmem_barrier_all();
    CHECK_EQUAL(*block, left);
    CHECK_EQUAL(shmem_ptr(block, me), block);
    CHECK(!shmem_ptr(first, right));
    shmem_finalize();
}

CASE(a_forked_child_has_globals_of_its_own)
{
    int status;
    zeroed = 1;
    pid_t child = fork();
    if (child == 0) {
        status = zeroed == 1 ? 0 : 3;
        zeroed = 2;
        _exit(status);
    }
    zeroed = 4;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    CHECK_EQUAL(status, 0);
    CHECK_EQUAL(zeroed, 4);
}

BARE_CASE(init_and_finalize_nest_and_repeat)
{
    int initialized, provided, major, minor;
    char name[SHMEM_MAX_NAME_LEN];
    for (int round = 1; round <= 3; round++) {
        shmem_query_initialized(&initialized);
        CHECK(!initialized);
        shmem_init();
        CHECK_EQUAL(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided), 0);
        CHECK_EQUAL(provided, SHMEM_THREAD_MULTIPLE);
        learn_place();
        int *block = shmem_calloc(1, sizeof *block);
        shmem_int_p(block, round, right);
        shmem_finalize();
        shmem_query_initialized(&initialized);
        CHECK(initialized);
        CHECK_EQUAL(*block, round);
        shmem_finalize();
    }
    shmem_info_get_version(&major, &minor);
    shmem_info_get_name(name);
    CHECK_EQUAL(major, 1);
    CHECK_EQUAL(minor, 6);
    CHECK_EQUAL(strcmp(name, SHMEM_VENDOR_STRING), 0);
}

BARE_CASE(start_pes_needs_no_finalize)
{
    start_pes(0);
    shmem_set_cache_inv();
    shmem_udcflush();
    shmem_int_p(&zeroed, _my_pe() + 1, (_my_pe() + 1) % _num_pes());
    shmem_barrier_all();
    CHECK_EQUAL(zeroed, (_my_pe() + _num_pes() - 1) % _num_pes() + 1);
}
