/* Descriptions of the calls that leave the fast path: what the tools and the engines see. */
#pragma once

#include "model/operation.h"
#include "model/triplet.h"

/* A put, get, atomic or signal. */
struct solo_access {
    struct solo_call call;
    const void *context_handle;
    int pe;
    void *remote, *local; /* a nonblocking atomic's local buffer is its `fetch` */
    size_t block, blocks;
    ptrdiff_t remote_stride, local_stride;
    uint64_t value, condition; /* a put's value is its signal */
    uint64_t *signal;
    int signal_op;

    /* What checking the above yields. */
    struct solo_context *context;
    int target;
    struct solo_span remote_span, local_span;
    char *mapped, *mapped_signal;

    uint64_t fetched; /* by a blocking atomic */
    /* If an observer sets this, it is true while the engine holds the atomic or signal back. */
    _Atomic bool *is_held;
};

/* Field by field, because zeroing the whole would cost a checked put a third of its time. */
SOLO_INLINE void solo_access_begin(struct solo_access *access, struct solo_call call,
                                   const void *context, int pe, void *remote, void *local,
                                   size_t count)
{
    access->call = call;
    access->context_handle = context;
    access->pe = pe;
    access->remote = remote;
    access->local = local;
    access->block = count;
    access->blocks = 1;
    access->remote_stride = access->local_stride = 1;
    access->signal = NULL;
    access->fetched = 0;
    access->is_held = NULL;
}

/* A wait or test on the caller's own memory. */
struct solo_watch {
    struct solo_call call;
    const void *ivars;
    size_t count;
    size_t *indices;
    const int *status;
    int cmp;
    uint64_t value;
    const void *values;
    uint64_t seen; /* the last value read */
    size_t result;

    /* A search sets these. It tries each value itself, so `seen` must stay as it is. */
    bool value_is_exact, value_is_unused;
    /* The detector sets a bit for each of the first variables from which it has learnt only what
     * holds whichever writes had ended the wait. */
    uint64_t learnt_only_needed;
};

struct solo_collective {
    struct solo_call call;
    const void *team_handle;
    struct solo_active_set {
        int start, log_stride, size;
        long *psync;
        void *work;
    } active_set;
    void *dest;
    const void *source;
    size_t count;
    ptrdiff_t dest_stride, source_stride;
    int root;
    const struct solo_keys {
        const int64_t *keys;
        ptrdiff_t stride;
        int64_t *keys_out;
        size_t *count_out;
    } * by_key;

    struct solo_group *group;
    struct solo_span dest_span, source_span; /* on this PE; a collect learns the first on the way */
    uint64_t shuffle;       /* if not 0, picks an order for a reduction other than team order */
    size_t collected_bytes; /* set by a collect */
    /* A collect calls it when it has learnt its size, and before it writes anything. */
    void (*check_buffers)(struct solo_collective *collective);
};

/* A fence, or a quiet to one PE or to all. */
struct solo_order {
    struct solo_call call;
    struct solo_context *context;
    int target; /* in the world; -1 for all */
    bool is_fence;
    bool is_implied; /* by a barrier, an unlock, or the end of its context */
    bool starts_barrier;
};

struct solo_locking {
    struct solo_call call;
    long *lock;
    bool was_busy; /* the result of a test */
};

/* Within an allocation, a split, init or finalize: each member waits for all the others. */
struct solo_meeting {
    struct solo_call call;
    struct solo_group *group; /* NULL for the whole job, when it has no teams */
};

/* How much of each end of a fresh block a tool may fill. */
#define SOLO_JUNK_BYTES (8 * SOLO_MIB)

/* A call that allocates, resizes or frees. */
struct solo_allocation {
    struct solo_call call;
    void *old;                     /* NULL for a new block */
    size_t count, size, alignment; /* size 0 frees */
    long hints;
    char *block;
    struct solo_span fresh; /* the part of the block that holds nothing in particular yet */
};

/* A call that splits or destroys a team. */
struct solo_team_change {
    struct solo_call call;
    struct solo_team *team;
    struct solo_triplet triplet;
    int xrange;
    bool lacks_config; /* a mask was given without one */
};

/* A call that makes a context, destroys it, or only names it. */
struct solo_context_use {
    struct solo_call call;
    struct solo_context *context; /* NULL until it has been made */
    long options;
    const struct solo_team *team; /* on which it is to be made */
};

/* shmem_pcontrol. */
struct solo_marking {
    bool is_on;
    bool starts_afresh; /* all that came before is set-up */
};

/* Init, finalize, shmem_global_exit, or the end of the process. */
struct solo_life_event {
    struct solo_call call; /* at the end of the process, the first init */
    enum solo_life_stage { SOLO_STARTS, SOLO_FINALIZES, SOLO_ENDS_JOB, SOLO_ENDS_PROCESS } stage;
    bool is_outermost;
    bool asks_thread_level;
    int thread_level;
};
