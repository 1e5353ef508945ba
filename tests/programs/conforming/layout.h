/* Presents a buffer in each of the places that programs keep theirs, with guard bytes all round. */
#pragma once

#include "cases.h"

enum layout {
    HEAP_BLOCK,
    GLOBAL,
    ODD_SUB_ARRAY,
    SYMMETRIC_LAYOUTS,
    PRIVATE = SYMMETRIC_LAYOUTS,
    LAYOUTS
};

/* `count` elements of `size` bytes, whose starts lie `stride` elements apart. */
struct buffer {
    void *data;
    size_t size, count;
    ptrdiff_t stride;
    enum layout layout;
    unsigned char *start, *end;
};

/* Collective. Every byte is a guard at first. A negative stride runs down from `data`. */
struct buffer buffer_make(enum layout layout, size_t size, size_t count, ptrdiff_t stride);
/* Collective. Checks every byte between and around the elements. The newest buffer goes first. */
void buffer_release(struct buffer buffer);

void *buffer_at(struct buffer buffer, size_t index);
/* Gives each element bytes that tell its PE and index. */
void buffer_fill(struct buffer buffer);
bool buffer_holds(struct buffer buffer, size_t index, int source_pe, size_t source_index);
bool buffer_is_untouched(struct buffer buffer);

/* A dest and a source in different layouts, or one buffer as both. */
struct pair {
    struct buffer dest, source;
};
enum { IN_PLACE = SYMMETRIC_LAYOUTS };
struct pair pair_make(int layout_or_in_place, size_t size, size_t dest_count, size_t source_count);
void pair_release(struct pair pair);
