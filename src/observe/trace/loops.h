/* Recognises polling loops, so that their time counts as waiting and not as work. */
#pragma once

#include "job/trace.h"
#include "model/requests.h"

/* What a call tells about polling. */
struct solo_sighting {
    enum {
        SOLO_ACTED,      /* it changed something, or moved data */
        SOLO_NEUTRAL,    /* a fence or a quiet, which a loop may hold */
        SOLO_READ_VALUE, /* polling, if another PE changes the value between two such calls */
        SOLO_FAILED_TEST,
        SOLO_SUCCEEDED, /* a test, or an atomic that changed its word */
    } outcome;
    int pe;
    const void *address;
    uint64_t value;
};

/* Call for each call that has returned, with the tool's lock held. `loop` is the thread's. */
void solo_loops_note(struct solo_trace *trace, struct solo_event *loop,
                     const struct solo_event *call, const struct solo_sighting *sighting);
