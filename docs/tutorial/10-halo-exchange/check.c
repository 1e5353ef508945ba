#include "../check.h"

enum { BLOCK = 4, STEPS = 10 };

/* The answer may keep its cells in any symmetric array, so we look for them in all. */
extern char __data_start[], _end[];
static struct block {
    void *start;
    size_t bytes;
} blocks[64];
static size_t block_count;
static int has_found_cells;

/* All the heat starts in cell 0. Every value is a sum of powers of two, so none is rounded. */
static double heat_at(int cell, int steps, int ring)
{
    if (!steps) return (cell % ring) == 0;
    return (heat_at(cell - 1, steps - 1, ring) + 2 * heat_at(cell, steps - 1, ring) +
            heat_at(cell + 1, steps - 1, ring)) /
           4;
}

/* Our reading is no part of the answer. */
__attribute__((no_sanitize("thread", "kernel-address"))) static void look_in(void *start,
                                                                             size_t bytes)
{
    const volatile double *cells = start;
    double wanted[BLOCK];
    for (int i = 0; i < BLOCK; i++)
        wanted[i] = heat_at(shmem_my_pe() * BLOCK + i, STEPS, shmem_n_pes() * BLOCK);
    for (size_t first = 0; first + BLOCK <= bytes / sizeof *cells; first++) {
        size_t same = 0;
        while (same < BLOCK && cells[first + same] == wanted[same]) same++;
        has_found_cells |= same == BLOCK;
    }
}

static void *remember(void *start, size_t bytes)
{
    if (start && block_count < sizeof blocks / sizeof *blocks)
        blocks[block_count++] = (struct block){start, bytes};
    return start;
}

void *shmem_malloc(size_t size) { return remember(pshmem_malloc(size), size); }
void *shmem_calloc(size_t count, size_t size)
{
    return remember(pshmem_calloc(count, size), count * size);
}
void *shmem_align(size_t alignment, size_t size)
{
    return remember(pshmem_align(alignment, size), size);
}

void shmem_free(void *ptr)
{
    for (struct block *block = blocks; block < blocks + block_count; block++) {
        if (block->start != ptr) continue;
        look_in(ptr, block->bytes);
        block->bytes = 0;
    }
    pshmem_free(ptr);
}

void shmem_finalize(void)
{
    look_in(__data_start, (uintptr_t)_end - (uintptr_t)__data_start);
    for (size_t i = 0; i < block_count; i++) look_in(blocks[i].start, blocks[i].bytes);
    pshmem_finalize();
}

static void check(int me, int npes)
{
    (void)me, (void)npes;
    require(has_found_cells, "no symmetric array holds the right heat for this PE's four cells");
}
