/* This PE's view of the job, and the translation of symmetric addresses. */
#pragma once

#include "job/job.h"
#include "model/claim.h"
#include "model/requests.h"

enum { SOLO_NOTHING_PRINTED = 0x8000 };

struct solo_runtime {
    /* The PE count in a plain run. It is 0 before init, after finalize and under any tool, so
     * that the range check on a PE also sends those cases to src/route. */
    unsigned gate;
    bool crowded; /* the PEs do not all run at once */
    char *heap, *heaps;
    size_t heap_bytes, heap_stride;
    char *statics;
    size_t statics_bytes;
    _Atomic uint8_t *listening;
    /* From the first to the last block of the heap that is a large table. */
    char *tables;
    size_t tables_bytes;
    volatile unsigned short *print_mark; /* see sync/printing.h */
    struct solo_group *world_group;

    int me, npes;
    bool is_watched;  /* some tool is on */
    int depth;        /* inits not yet matched by a finalize */
    int thread_level; /* the highest that the program has asked for */
    bool has_asked_thread_level;
    bool was_initialized, is_forked_child;
    _Atomic bool exiting;
    _Atomic bool profiling_is_off; /* by shmem_pcontrol */
    const struct solo_engine *engine;
    struct solo_job *job;
    int fd, rendezvous;
    bool has_launcher;
    char *image, *image_end; /* the whole executable, constants included */
    char *groups, *tool_memory, *all_statics;
    size_t heaps_offset, groups_bytes, tool_bytes, all_statics_bytes;
    char *peer_statics[SOLO_MAX_PES];
};

extern SOLO_HIDDEN struct solo_runtime solo;
/* The blocking call that this thread is in. */
extern SOLO_HIDDEN SOLO_THREAD_LOCAL struct solo_call solo_current_call;

SOLO_INLINE struct solo_pe *solo_self(void) { return &solo.job->pes[solo.me]; }

SOLO_INLINE void solo_note_gap(enum solo_gap gap)
{
    if (solo.job) solo.job->gaps[gap]++;
}

SOLO_INLINE void solo_assume(enum solo_assumption assumption)
{
    if (solo.job) solo.job->assumptions |= 1U << assumption;
}

SOLO_INLINE bool solo_within(const void *address, size_t bytes, const char *start, size_t length)
{
    size_t offset = (uintptr_t)address - (uintptr_t)start;
    /* A heap and the globals are whole pages, so an aligned scalar cannot straddle their end. */
    if (__builtin_constant_p(bytes) && bytes <= 16) return offset < length;
    return offset < length && bytes <= length - offset;
}

/* Finds where a PE's copy of writable symmetric memory is mapped here. */
SOLO_INLINE bool solo_translate(const void *address, size_t bytes, int pe, char **mapped)
{
    if (SOLO_LIKELY(solo_within(address, bytes, solo.heap, solo.heap_bytes)))
        *mapped =
            solo.heaps + (unsigned)pe * solo.heap_stride + ((const char *)address - solo.heap);
    else if (SOLO_LIKELY(solo_within(address, bytes, solo.statics, solo.statics_bytes)))
        *mapped = solo.peer_statics[(unsigned)pe] + ((const char *)address - solo.statics);
    else return false;
    return true;
}

SOLO_INLINE bool solo_is_writable(const void *address, size_t bytes)
{
    return solo_within(address, bytes, solo.heap, solo.heap_bytes) ||
           solo_within(address, bytes, solo.statics, solo.statics_bytes);
}

SOLO_INLINE bool solo_is_in_image(const void *address, size_t bytes)
{
    return solo_within(address, bytes, solo.image, (size_t)(solo.image_end - solo.image));
}

/* For an address known to be symmetric. A constant is the same everywhere, so ours serves. */
SOLO_INLINE char *solo_peer(const void *address, int pe)
{
    char *mapped;
    return solo_translate(address, 1, pe, &mapped) ? mapped : (char *)address;
}

/* A number for a symmetric address that is the same on every PE, and below 2^48. */
#define SOLO_HEAP_PLACE ((uint64_t)1 << 46)
SOLO_INLINE uint64_t solo_place(const void *address)
{
    if (solo_within(address, 1, solo.heap, solo.heap_bytes))
        return SOLO_HEAP_PLACE + (uint64_t)((const char *)address - solo.heap);
    return (uintptr_t)address - (uintptr_t)solo.image;
}

SOLO_INLINE char *solo_address_of(uint64_t place)
{
    return place >= SOLO_HEAP_PLACE ? solo.heap + (place - SOLO_HEAP_PLACE) : solo.image + place;
}

/* The PE whose writable symmetric memory lies at `mapped`, or -1, and our own address for it. */
int solo_owner_of(const void *mapped, char **address);
/* The PEs that share a pretended host with this one. */
struct solo_triplet solo_host(void);
