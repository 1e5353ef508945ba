/* What one PE has issued that has not landed, and which of it may land next.
 *
 * It knows the standard's rules and nothing else: when something lands is a policy's choice.
 * Operations stay in their order of issue, and the functions take and give positions in that order.
 */
#pragma once

#include "model/rules.h"

enum { SOLO_PENDING_CAPACITY = 128, SOLO_NONE = -1 };

/* All zeros is empty. */
struct solo_pending {
    int count;
    bool has_fences;
    uint64_t issued;
    uint64_t exposed[SOLO_MAX_PES / 64];
    struct solo_pending_operation {
        struct solo_lane lane;
        uint64_t number;       /* counts from 1 */
        uint64_t fenced_after; /* how many had been issued at the next fence; 0 until then */
        uint64_t follows_from; /* it lands after those from this number up to its own */
        bool precedes_stores;
        void *payload;
    } operations[SOLO_PENDING_CAPACITY];
};

/* There must be room. The oldest operation may always land to make some. */
void solo_pending_add(struct solo_pending *pending, struct solo_lane lane, void *payload);
/* Makes the newest operation, a signal, land after the `count` before it, which are its data. */
void solo_pending_tie(struct solo_pending *pending, unsigned count);
/* It must be free to land. Returns its payload. */
void *solo_pending_remove(struct solo_pending *pending, int position);
/* Takes out an operation whose place another has taken, whatever is in its way. */
void *solo_pending_forget(struct solo_pending *pending, int position);
void solo_pending_fence(struct solo_pending *pending, unsigned context, bool orders_stores);
/* From now on the program may store straight into this PE's memory. */
void solo_pending_expose(struct solo_pending *pending, int target);

bool solo_pending_is_exposed(const struct solo_pending *pending, int target);
/* Whether it must land before the program's next store to its target. */
bool solo_pending_precedes_stores(const struct solo_pending *pending, int position);

/* These give an operation that is free to land and must do so first, or SOLO_NONE. */
/* Before the one at this position lands. */
int solo_pending_before_landing(const struct solo_pending *pending, int position);
/* Before a new operation takes effect at once. */
int solo_pending_before_issue(const struct solo_pending *pending, struct solo_lane lane);
/* The same for one that has taken its number, and so is not behind any later fence. */
int solo_pending_before_number(const struct solo_pending *pending, struct solo_lane lane,
                               uint64_t number);
/* Before a quiet returns. It gives the newest that it can, which a program least expects. */
int solo_pending_before_quiet(const struct solo_pending *pending, unsigned context, int target);
/* Before the program may store wherever it likes. */
int solo_pending_before_stores(const struct solo_pending *pending);
