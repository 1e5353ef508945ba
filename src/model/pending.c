/* What one PE has issued that has not landed. */
#include "model/pending.h"

#include <string.h>

void solo_pending_add(struct solo_pending *pending, struct solo_lane lane, void *payload)
{
    SOLO_ASSERT(pending->count < SOLO_PENDING_CAPACITY);
    pending->operations[pending->count++] =
        (struct solo_pending_operation){lane, ++pending->issued, .payload = payload};
}

void solo_pending_tie(struct solo_pending *pending, unsigned count)
{
    pending->operations[pending->count - 1].follows_from = pending->issued - count;
}

void *solo_pending_forget(struct solo_pending *pending, int position)
{
    SOLO_ASSERT(position >= 0 && position < pending->count);
    struct solo_pending_operation *operation = &pending->operations[position];
    void *payload = operation->payload;
    pending->count--;
    memmove(operation, operation + 1, (size_t)(pending->count - position) * sizeof *operation);
    pending->has_fences &= pending->count > 0;
    return payload;
}

void *solo_pending_remove(struct solo_pending *pending, int position)
{
    SOLO_ASSERT(solo_pending_before_landing(pending, position) == SOLO_NONE);
    return solo_pending_forget(pending, position);
}

void solo_pending_fence(struct solo_pending *pending, unsigned context, bool orders_stores)
{
    for (int i = 0; i < pending->count; i++) {
        struct solo_pending_operation *operation = &pending->operations[i];
        if (operation->lane.context != context || operation->fenced_after) continue;
        pending->has_fences = true;
        operation->fenced_after = pending->issued;
        operation->precedes_stores = orders_stores && operation->lane.obeys_fences;
    }
}

void solo_pending_expose(struct solo_pending *pending, int target)
{
    pending->exposed[target / 64] |= (uint64_t)1 << target % 64;
}

bool solo_pending_is_exposed(const struct solo_pending *pending, int target)
{
    return pending->exposed[target / 64] >> target % 64 & 1;
}

/* The oldest has nothing in its own way: whatever had would be in the later one's way too. */
int solo_pending_before_number(const struct solo_pending *pending, struct solo_lane lane,
                               uint64_t number)
{
    if (!pending->has_fences) return SOLO_NONE;
    for (int i = 0; i < pending->count; i++) {
        const struct solo_pending_operation *earlier = &pending->operations[i];
        if (earlier->fenced_after && earlier->fenced_after < number &&
            solo_fence_orders(earlier->lane, lane))
            return i;
    }
    return SOLO_NONE;
}

int solo_pending_before_landing(const struct solo_pending *pending, int position)
{
    const struct solo_pending_operation *operation = &pending->operations[position];
    int fenced = solo_pending_before_number(pending, operation->lane, operation->number);
    bool awaits_data =
        position > 0 && operation->follows_from && operation[-1].number >= operation->follows_from;
    return fenced == SOLO_NONE && awaits_data ? position - 1 : fenced;
}

int solo_pending_before_issue(const struct solo_pending *pending, struct solo_lane lane)
{
    return solo_pending_before_number(pending, lane, pending->issued + 1);
}

int solo_pending_before_quiet(const struct solo_pending *pending, unsigned context, int target)
{
    for (int i = pending->count; i--;) {
        if (!solo_quiet_completes(context, target, pending->operations[i].lane)) continue;
        int first = solo_pending_before_landing(pending, i);
        return first == SOLO_NONE ? i : first;
    }
    return SOLO_NONE;
}

bool solo_pending_precedes_stores(const struct solo_pending *pending, int position)
{
    const struct solo_pending_operation *operation = &pending->operations[position];
    return operation->precedes_stores && solo_pending_is_exposed(pending, operation->lane.target);
}

int solo_pending_before_stores(const struct solo_pending *pending)
{
    for (int i = 0; pending->has_fences && i < pending->count; i++)
        if (solo_pending_precedes_stores(pending, i)) return i;
    return SOLO_NONE;
}
