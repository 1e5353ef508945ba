/* The recent accesses to each 64 bytes of memory, and the test of a new access against them. */
#pragma once

#include "tools/race/operations.h"

enum { SOLO_CHUNK_BYTES = 64 };

enum solo_touch_kind {
    SOLO_WRITES = 1,
    SOLO_IS_ATOMIC = 2,
    SOLO_IS_PLAIN = 4, /* a load or store by the program itself */
    SOLO_IS_WAIT = 8,
    SOLO_IS_DEFERRED = 16, /* may still be going on when its call returns */
    SOLO_IS_REMOTE = 32,   /* the target's side of a put, get or atomic */
    SOLO_IN_SHARED_DOMAIN = 64,
    SOLO_IS_SIGNAL = 128,
};

struct solo_record {
    solo_epoch epoch;
    uint64_t bytes; /* a bit for each byte of the chunk */
    solo_site site;
    int32_t routine; /* its distance from one fixed routine, which is the same in every PE */
    uint8_t kind, type;
    uint16_t context;
};

/* A new access. */
struct solo_touch {
    struct solo_actor *actor;
    struct solo_record record;
    int pe; /* whose memory */
    bool obeys_fences;
    struct solo_operation *operation; /* to be linked to the word's previous write, or NULL */
};

/* How an earlier record stands to a new access. */
enum solo_order { SOLO_ORDERED_BEFORE, SOLO_CONCURRENT, SOLO_INCOMPLETE, SOLO_ONLY_BARRIERED };

size_t solo_history_bytes(void);
void solo_history_open(char *memory);
/* `address` is this PE's own address of a symmetric object, or any private address. */
void solo_history_add(const struct solo_touch *touch, const void *address, size_t bytes);
/* Adds writes to the masked bytes of one symmetric chunk, not linked to their words' last. */
void solo_history_add_unchained(const struct solo_touch *touch, const void *address, uint64_t mask);
/* The touch has read a word: it learns what the word's writers knew. */
void solo_history_observe(const struct solo_touch *touch, const void *address, size_t bytes);
void solo_history_forget(const void *private_address, size_t bytes);

int32_t solo_routine_number(const struct solo_routine *routine);
void solo_report_race(const struct solo_touch *touch, const struct solo_record *earlier,
                      enum solo_order order, const void *address);
