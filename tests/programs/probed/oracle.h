/* A slow and plain judge of races: each event holds the set of all events that come before it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PES = 4, CONTEXTS = 2, MOST_STEPS = 80, DATA_WORDS = 20, FLAGS = 3, LOCKS = 2 };

enum action {
    STORE,
    LOAD,
    PUT,
    PUT_NBI,
    GET,
    GET_NBI,
    ADD_TO_DATA,
    PUT_SIGNAL,
    ADD,
    FETCH_ADD,
    FETCH,
    WAIT,
    FENCE,
    QUIET,
    PE_QUIET,
    LOCK,
    UNLOCK,
    BARRIER,
    SYNC,
    REDUCE,
    BROADCAST,
    SCAN,
    ACTIONS
};

struct step {
    enum action action;
    int pe, target, context; /* a collective's root is `pe` */
    int word, words;         /* of the data */
    int flag;                /* or lock */
    int awaited;
};

typedef struct {
    uint64_t bits[8];
} events;

struct oracle {
    int count, event_count;
    bool has_several_routes;
    events known[PES], lock_known[LOCKS];
    int holders[LOCKS], flag_values[PES][FLAGS]; /* a holder is 1 + its PE */
    struct done {
        struct step step;
        int access, update; /* the events at which its data and its flag take effect */
        int issue;
        events before_update, known_after;
        bool is_fenced;
    } done[MOST_STEPS];
};

static inline bool is_collective(enum action action) { return action >= BARRIER; }
/* Adds the step, and returns whether it races with an earlier one. */
bool oracle_add(struct oracle *oracle, struct step step);
