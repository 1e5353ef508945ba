/* A step of a scheduled run, and when the order of two steps can matter.
 *
 * A step is one thread going on to its next call that others can see, or one operation landing, or
 * one timer firing. A run is a function of its list of steps. */
#pragma once

#include "model/rules.h"
#include "model/site.h"

/* What is done to some bytes. Two reads commute, and so do two updates of one kind. */
enum solo_effect {
    SOLO_EFFECT_READ,
    SOLO_EFFECT_WRITE,
    SOLO_EFFECT_ADD_32,
    SOLO_EFFECT_ADD_64,
    SOLO_EFFECT_AND,
    SOLO_EFFECT_OR,
    SOLO_EFFECT_XOR,
};

enum { SOLO_EVERY_PE = -1 };

/* Some bytes of one PE. Symmetric memory goes by solo_place, and the rest lies above that. */
struct solo_footprint {
    uint64_t start, end; /* equal if it has no bytes */
    int pe;
    uint8_t effect;
};
#define SOLO_PRIVATE_PLACE ((uint64_t)1 << 62)
#define SOLO_NO_BYTES ((struct solo_footprint){.pe = SOLO_EVERY_PE})

SOLO_INLINE struct solo_footprint solo_all_memory_of(int pe, enum solo_effect effect)
{
    return (struct solo_footprint){.end = UINT64_MAX, .pe = pe, .effect = (uint8_t)effect};
}

SOLO_INLINE bool solo_footprints_overlap(struct solo_footprint a, struct solo_footprint b)
{
    return solo_max(a.start, b.start) < solo_min(a.end, b.end) &&
           (a.pe == b.pe || a.pe == SOLO_EVERY_PE || b.pe == SOLO_EVERY_PE);
}

SOLO_INLINE bool solo_footprints_are_equal(struct solo_footprint a, struct solo_footprint b)
{
    return a.start == b.start && a.end == b.end && a.pe == b.pe && a.effect == b.effect;
}

/* Tells a step from all others that are enabled beside it. */
struct solo_step_id {
    uint16_t pe;
    uint8_t thread;     /* 0 for the PE's first */
    uint8_t part;       /* of an operation that lands in pieces, counted from 1; or which timer */
    uint32_t operation; /* counted from 1 among the thread's; 0 for a step of the thread itself */
};
#define SOLO_TIMER_OPERATION UINT32_MAX

SOLO_INLINE uint64_t solo_step_key(struct solo_step_id id)
{
    return (uint64_t)id.pe << 48 | (uint64_t)id.thread << 40 | (uint64_t)id.operation << 8 |
           id.part;
}

SOLO_INLINE bool solo_same_step(struct solo_step_id a, struct solo_step_id b)
{
    return solo_step_key(a) == solo_step_key(b);
}

SOLO_INLINE bool solo_same_thread(struct solo_step_id a, struct solo_step_id b)
{
    return a.pe == b.pe && a.thread == b.thread;
}

enum solo_step_kind {
    SOLO_STEP_CALL,
    SOLO_STEP_LANDING,
    SOLO_STEP_QUIET,  /* goes on once some of its PE's operations have landed */
    SOLO_STEP_STALL,  /* after computing for long: whether there is one depends on timing */
    SOLO_STEP_TIMER,  /* an alarm or interval timer sends its signal */
    SOLO_STEP_CHOICE, /* no step, but a decision that was made during the one before it */
};

enum solo_choice_kind {
    SOLO_CHOICE_INDEX,      /* which one test_any and its kin return */
    SOLO_CHOICE_ORDER,      /* of the indices from test_some and its kin */
    SOLO_CHOICE_GET_ORDER,  /* which half of a get is read first */
    SOLO_CHOICE_EARLY_DEST, /* whether a collective writes the others' dest on entry */
    SOLO_CHOICE_RUN_ALONE,  /* whether a polling loop runs on while all else stands still */
    SOLO_CHOICE_WAITER,     /* which one a condition variable wakes */
    SOLO_CHOICE_WAKE_UP,    /* whether a wait for one ends for no reason */
    SOLO_CHOICE_KINDS
};

/* The routine of a step that uses a file. */
#define SOLO_FILE_STEP "(file)"

/* For how long a polling loop runs on without taking turns, when nothing else can happen. */
enum solo_running_alone { SOLO_TAKES_TURNS, SOLO_ALONE_BRIEFLY, SOLO_ALONE_LONG };

struct solo_step {
    struct solo_step_id id;
    uint32_t routine; /* a hash of its name */
    uint8_t kind, running_alone;
    uint8_t type, cmp; /* of a wait for one word, or of a conditional write */

    bool blocks : 1;           /* what it touches decides whether it is enabled */
    bool awaits_word : 1;      /* and that is all in `cmp` and `operand` */
    bool result_is_unused : 1; /* the program never learns which value ended that wait */
    /* The detector took from that wait only what holds whichever writes had ended it. */
    bool learns_only_what_it_needs : 1;
    bool is_conditional : 1; /* it writes only if its word meets `cmp` and `operand` */
    bool is_for_any : 1;     /* of several words, so `remote` depends on the kind of search */
    bool is_pure : 1;        /* all that it does or learns is in `remote` */
    bool is_erased : 1; /* a look that has left its thread as it was, so that the search ignores it
                         */
    bool releases_lock : 1;   /* so no step that takes the lock was enabled beside it */
    bool has_values : 1;      /* it wrote one word: see `before` and `after` */
    bool landed_early : 1;    /* it stands for operations that had to land to make room */
    bool is_redundant : 1;    /* a look or choice that is known to have made no difference */
    bool has_alternative : 1; /* another step was enabled and awake */

    /* What the call names, and what else the step may touch: a nonblocking call's buffer, or
     * whatever the program's own code may load and store unseen. */
    struct solo_footprint remote, local;
    solo_site site;
    union {
        struct {
            uint64_t operand, seen;
        };
        struct {
            uint64_t before, after;
        };
        struct {
            uint32_t kind, count, taken;
        } choice;
    };

    uint32_t issued_after; /* for a landing, how many steps had been taken when it was issued */
    uint32_t first_edge;   /* where the steps that it had to wait for are listed */
    uint32_t asleep_from, asleep_until; /* the steps before which it was in the sleep set */
    uint32_t fingerprint;               /* of the run before it */
};

/* A finished run. After its steps come those that were still to be taken when it ended. */
struct solo_finished_run {
    const struct solo_step *steps;
    uint32_t count, untaken_count;
    const uint32_t *edges; /* each the index of a step */
    uint32_t edge_count;
    int npes;
};

/* One line of a schedule. It holds no address, so it survives a rebuild. */
struct solo_script_step {
    struct solo_step_id id;
    uint32_t routine; /* for a choice, its kind */
    int16_t target;   /* the PE that it touches, or SOLO_EVERY_PE */
    uint8_t kind, running_alone;
    uint32_t taken;        /* by a choice */
    uint32_t issued_after; /* known only during a search */
};

SOLO_INLINE struct solo_script_step solo_script_step_of(const struct solo_step *step)
{
    bool is_choice = step->kind == SOLO_STEP_CHOICE;
    bool is_private = step->remote.start >= SOLO_PRIVATE_PLACE;
    return (struct solo_script_step){
        .id = step->id,
        .routine = is_choice ? step->choice.kind : step->routine,
        .target = (int16_t)(is_private ? SOLO_EVERY_PE : step->remote.pe),
        .kind = step->kind,
        .running_alone = step->running_alone,
        .taken = is_choice ? step->choice.taken : 0,
        .issued_after = step->issued_after,
    };
}

/* A point at which a run of a complete search leaves the plain schedule. */
struct solo_departure {
    uint32_t index;
    uint32_t fingerprint;
    bool takes_any; /* step that is awake, in place of the one with `id` */
    struct solo_step_id id;
    uint32_t taken;        /* if the run has a choice at this index */
    uint32_t sleepers_end; /* the steps that earlier runs took here are listed up to this */
};

SOLO_INLINE uint32_t solo_routine_hash(const char *name)
{
    return (uint32_t)solo_hash_text(0, name);
}
