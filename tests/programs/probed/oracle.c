/* The rules of docs/races.md, with no clocks and no forgetting. */
#include "oracle.h"

#include <stddef.h>

#define EACH_DONE(earlier) \
    for (struct done *earlier = oracle->done; earlier < oracle->done + oracle->count; earlier++)

static bool has(events set, int event) { return set.bits[event / 64] >> event % 64 & 1; }
static void put_in(events *set, int event) { set->bits[event / 64] |= (uint64_t)1 << event % 64; }
static void join(events *set, events more)
{
    for (size_t i = 0; i < sizeof more / sizeof *more.bits; i++) set->bits[i] |= more.bits[i];
}

static bool touches_data(enum action action) { return action <= PUT_SIGNAL; }
static bool updates_flag(enum action action)
{
    return action == PUT_SIGNAL || action == ADD || action == FETCH_ADD;
}
static bool writes_data(enum action action)
{
    return touches_data(action) && action != LOAD && action != GET && action != GET_NBI;
}
static bool obeys_fences(enum action action)
{
    return action != STORE && (writes_data(action) || updates_flag(action));
}
static bool is_deferred(enum action action)
{
    return action == GET_NBI || (obeys_fences(action) && action != FETCH_ADD);
}

static bool conflict(struct step a, struct step b)
{
    return touches_data(a.action) && touches_data(b.action) && a.target == b.target &&
           a.word < b.word + b.words && b.word < a.word + a.words &&
           (writes_data(a.action) || writes_data(b.action)) &&
           !(a.action == ADD_TO_DATA && b.action == ADD_TO_DATA) &&
           !(a.action <= LOAD && b.action <= LOAD && a.pe == b.pe);
}

static void complete(events *known, const struct done *done)
{
    put_in(known, done->access);
    put_in(known, done->update);
}

static void quiet(struct oracle *oracle, int pe, int context, int target)
{
    EACH_DONE(earlier)
    if (earlier->step.pe == pe && earlier->step.context == context &&
        (target < 0 || earlier->step.target == target))
        complete(&oracle->known[pe], earlier);
}

/* What is known whichever additions, enough to satisfy the wait, have landed. Also notes whether
 * some of that is known only by different routes in different cases, which no clock can hold. */
static events known_after_wait(struct oracle *oracle, struct step step)
{
    const struct done *additions[MOST_STEPS];
    int count = 0;
    events common;
    for (size_t i = 0; i < sizeof common / sizeof *common.bits; i++) common.bits[i] = UINT64_MAX;
    EACH_DONE(earlier)
    if (updates_flag(earlier->step.action) && earlier->step.target == step.target &&
        earlier->step.flag == step.flag)
        additions[count++] = earlier;
    for (unsigned landed = 0; landed < 1U << count; landed++) {
        if (__builtin_popcount(landed) < (step.action == WAIT ? step.awaited : count)) continue;
        events known = oracle->known[step.pe];
        for (int i = 0; i < count; i++)
            if (landed >> i & 1) join(&known, additions[i]->before_update);
        for (size_t i = 0; i < sizeof common / sizeof *common.bits; i++)
            common.bits[i] &= known.bits[i];
    }
    events routed = oracle->known[step.pe];
    EACH_DONE(earlier)
    {
        if (has(common, earlier->issue)) join(&routed, earlier->known_after);
        for (int i = 0; i < count; i++)
            if (additions[i] == earlier && has(common, earlier->update))
                join(&routed, earlier->before_update);
    }
    for (size_t i = 0; i < sizeof common / sizeof *common.bits; i++)
        oracle->has_several_routes |= common.bits[i] & ~routed.bits[i];
    return common;
}

static void meet(struct oracle *oracle, struct step step)
{
    events on_entry[PES];
    for (int pe = 0; pe < PES; pe++) {
        if (step.action == BARRIER) quiet(oracle, pe, 0, -1);
        on_entry[pe] = oracle->known[pe];
    }
    for (int pe = 0; pe < PES; pe++)
        for (int other = 0; other < PES; other++)
            if (step.action == BROADCAST ? other == step.pe : step.action != SCAN || other < pe)
                join(&oracle->known[pe], on_entry[other]);
}

bool oracle_add(struct oracle *oracle, struct step step)
{
    events *known = &oracle->known[step.pe], before = *known;
    bool races = false;
    EACH_DONE(earlier)
    {
        bool is_ahead = earlier->is_fenced && earlier->step.pe == step.pe &&
                        earlier->step.target == step.target;
        if (is_ahead && obeys_fences(step.action) && earlier->step.context == step.context)
            complete(&before, earlier);
        if (is_ahead && step.action == STORE) complete(known, earlier), complete(&before, earlier);
        races |= conflict(earlier->step, step) && !has(before, earlier->access);
    }
    struct done *done = &oracle->done[oracle->count++];
    *done = (struct done){step, oracle->event_count, oracle->event_count + 1,
                          oracle->event_count + 2, before};
    oracle->event_count += 3;
    put_in(known, done->issue);
    put_in(&done->before_update, done->issue);
    complete(&done->before_update, done);
    if (!is_deferred(step.action)) complete(known, done);
    if (updates_flag(step.action)) oracle->flag_values[step.target][step.flag]++;
    switch (step.action) {
    case FETCH_ADD:
    case FETCH:
    case WAIT: *known = known_after_wait(oracle, step); break;
    case FENCE:
        EACH_DONE(earlier)
        earlier->is_fenced |= earlier->step.pe == step.pe &&
                              earlier->step.context == step.context &&
                              obeys_fences(earlier->step.action);
        break;
    case QUIET: quiet(oracle, step.pe, step.context, -1); break;
    case PE_QUIET: quiet(oracle, step.pe, step.context, step.target); break;
    case LOCK:
        oracle->holders[step.flag] = 1 + step.pe;
        join(known, oracle->lock_known[step.flag]);
        break;
    case UNLOCK:
        oracle->holders[step.flag] = 0;
        quiet(oracle, step.pe, 0, -1);
        oracle->lock_known[step.flag] = *known;
        break;
    default:
        if (is_collective(step.action)) meet(oracle, step);
    }
    done->known_after = *known;
    return races;
}
