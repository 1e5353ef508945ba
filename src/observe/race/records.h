/* What the detector remembers of an access, and how a new access stands to it. */
#pragma once

#include "model/independence.h"
#include "observe/race/batches.h"
#include "observe/race/shapes.h"

enum solo_record_kind {
    SOLO_WRITES = 1 << 0,
    SOLO_IS_ATOMIC = 1 << 1,
    SOLO_IS_PLAIN = 1 << 2, /* a load or store by the program itself */
    SOLO_IS_WAIT = 1 << 3,
    SOLO_IS_DEFERRED = 1 << 4, /* may still be going on when its call returns */
    SOLO_IS_REMOTE = 1 << 5,   /* the target's side of a put, get or atomic */
    SOLO_IN_SHARED_DOMAIN = 1 << 6,
    SOLO_IS_SIGNAL = 1 << 7,
    SOLO_ADDS = 1 << 8,
    SOLO_SETS = 1 << 9,
    SOLO_POLLS_FLAG = 1 << 10,   /* a volatile or atomic load, or a test that has failed */
    SOLO_IS_ONE_WORD = 1 << 11,  /* a put or volatile store that could be setting a flag */
    SOLO_REWRITES = 1 << 12,     /* a put of what its thread has just got */
    SOLO_NEEDS_SET_UP = 1 << 13, /* the library's use of a lock or a pSync */
    /* The program's own atomic write, which is atomic with its like but not with the network's. */
    SOLO_CPU_ATOMIC = SOLO_IS_PLAIN | SOLO_WRITES | SOLO_POLLS_FLAG,
};

struct solo_record {
    solo_epoch epoch;
    uint64_t bytes; /* a bit for each byte of a cell */
    uint64_t site : SOLO_SITE_BITS, kind : 14, type : 4;
    uint64_t has_update : 1; /* then `source` is an update's number, and else a snapshot */
    int32_t routine; /* its distance from one fixed routine, which is the same in every PE */
    uint32_t batch;  /* if it is not deferred, the last that a fence has put before it */
    uint32_t source;
    union {
        solo_witnesses witnesses;
        struct {
            /* A record for a whole page has a shape, whose pattern is in `bytes`. */
            uint16_t first, end : 15, is_strided : 1;
        };
    };
};
_Static_assert(SOLO_TYPES <= 16, "a record has four bits for it");

/* One atomic write. Those of one actor to one word make a chain, from which a wait picks the ones
 * that it needed. A word in a crowded cell may have none. */
struct solo_update {
    _Atomic uint32_t number;
    uint32_t previous, batch;
    solo_witnesses witnesses;
    struct solo_moment moment;
    uint64_t value;
    _Atomic bool was_performed;
    _Atomic bool is_held; /* by the engine, so that nobody can have read it yet */
};
extern SOLO_HIDDEN struct solo_ring solo_updates;
SOLO_INLINE struct solo_update *solo_update_at(int pe, uint32_t number)
{
    return solo_ring_find(&solo_updates, pe, number);
}

/* One atomic write, as a reader finds it. */
struct solo_sighting {
    struct solo_update copy;
    int pe;
    unsigned kind;
};

/* A new access. */
struct solo_touch {
    struct solo_race_actor *actor;
    struct solo_record record;
    int pe;                /* whose memory */
    struct solo_lane lane; /* of a remote access */
    uint64_t value;        /* of an atomic write */
    uint32_t update;       /* which the history has made for that */
    bool is_dest; /* of a collective, whose senders may have written as soon as they entered */
    bool frees;   /* the block */
    bool has_met_a_write; /* the history sets this */
    const void *flag;     /* and this, if the touch is a load that may have polled that word */
};

enum solo_standing {
    SOLO_ORDERED_BEFORE,
    SOLO_TAKEN_ON_TRUST, /* too old to tell */
    SOLO_CONCURRENT,
    SOLO_INCOMPLETE,
    SOLO_ONLY_BARRIERED,
    SOLO_ONLY_LIKELY,
    SOLO_ONLY_BY_CHANCE, /* ordered by a call that need not synchronise */
    SOLO_NOT_READY,      /* ordered before a collective here, but not before its senders entered */
};

/* Whether reading its bytes synchronises with its operation. */
SOLO_INLINE bool solo_publishes(const struct solo_record *record)
{
    return (record->kind & (SOLO_WRITES | SOLO_IS_REMOTE)) == (SOLO_WRITES | SOLO_IS_REMOTE);
}

/* Whether a load that races with this write may be one of a loop that waits for it. */
SOLO_INLINE bool solo_may_set_flag(const struct solo_record *write)
{
    return solo_publishes(write) && write->kind & (SOLO_IS_ATOMIC | SOLO_IS_ONE_WORD);
}

bool solo_conflicts(const struct solo_record *earlier, const struct solo_record *later);
/* To whoever has this clock. */
enum solo_standing solo_standing_of(const struct solo_record *record,
                                    const struct solo_clock *clock);
/* Reports a race if the two make one at this address. Returns whether whatever would race with the
 * earlier record from now on would race with the new access too. */
bool solo_judge(struct solo_touch *touch, const struct solo_record *earlier, const void *address);

/* What this PE would know if team splits and shmem_realloc were barriers, as they are here. */
extern SOLO_HIDDEN struct solo_chance {
    const struct solo_routine *routine; /* the last of them; NULL before the first */
    struct solo_clock clock;
} solo_chance;

/* Two accesses that no library lets go wrong today, though the standard would. */
enum solo_hazard { SOLO_UNFENCED_STORE, SOLO_OVERTAKEN_ATOMIC, SOLO_EARLY_REUSE, SOLO_HAZARDS };
void solo_report_hazard(const struct solo_touch *touch, const struct solo_record *earlier,
                        enum solo_hazard hazard, const void *address);
/* These two lines are not to be reported from now on. */
void solo_excuse_hazard(const struct solo_touch *touch, const struct solo_record *earlier,
                        enum solo_hazard hazard);
/* A fetch may overtake its thread's write, which matters unless the thread is polling. */
void solo_doubt_fetch(const struct solo_touch *fetch, const struct solo_record *write,
                      const void *address);
/* Call before each remote access, and with NULL when the PE meets others. */
void solo_settle_doubt(const struct solo_touch *next, const void *address);

int32_t solo_routine_number(const struct solo_routine *routine);
/* For a race that draws no error, and so does not end a search. */
void solo_tell_search(solo_premises false_premises);
void solo_report_race(const struct solo_touch *touch, const struct solo_record *earlier,
                      enum solo_standing standing, const void *address);
