/* This PE's symmetric heap. The callers supply the barriers. */
#pragma once

#include "base/platform.h"

struct solo_block {
    char *start;
    size_t bytes;
    const void *allocated_by, *freed_by; /* return addresses; the second is NULL while it lives */
    bool had_value; /* from the start, as after shmem_calloc or shmem_realloc */
};

struct solo_heap_usage {
    size_t blocks, bytes, peak_bytes, largest_free;
};

#define SOLO_ALIGNMENT_RULE "an alignment is a power of two, and a multiple of sizeof(void *)"

/* Under --check, so many live blocks have whole pages to themselves. */
enum { SOLO_BLOCKS_WITH_OWN_PAGES = 1024 };

void solo_heap_open(void);
void solo_heap_close(void);

/* These return NULL if there is no room. */
void *solo_heap_allocate(size_t bytes, size_t alignment, const void *caller);
void *solo_heap_reallocate(void *start, size_t bytes, const void *caller);
void solo_heap_free(void *start, const void *caller);
void solo_heap_zero(void *start, size_t bytes);
/* Gives the whole pages of a range back to the kernel, if they have ever been handed out before. */
void solo_heap_discard(void *start, size_t bytes);
/* Whether any PE has touched the page that holds this byte of a PE's heap. */
bool solo_heap_page_exists(const void *address, int pe);
/* Whether freeing a block of this size leaves its memory untouched. */
bool solo_heap_keeps_pages(size_t bytes);

/* Finds the block, live or recently freed, whose bytes or padding hold the address. */
bool solo_heap_find(const void *address, struct solo_block *block);
/* The bytes from the start of a live block to the next. */
size_t solo_heap_reach(const void *start);
bool solo_heap_first_block(struct solo_block *block);
struct solo_heap_usage solo_heap_usage(void);
size_t solo_heap_largest_alignment(void);
/* No block has reached past this many bytes. */
size_t solo_heap_extent(void);

/* Changes whenever a block is freed or resized, so that callers can cache what they found. */
extern SOLO_HIDDEN _Atomic uint64_t solo_heap_version;
