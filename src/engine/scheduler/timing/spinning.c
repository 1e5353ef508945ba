/* No write is delivered while a thread runs, so a loop that waits for one can only end after the
 * thread has given up the turn.
 *
 * Samples of the program counter show which code a thread has stayed in, and since when. That time
 * is in doubt. We set the clock back by it, and let the thread await a write for as long. Then we
 * probe: a thread that leaves the loop at once was waiting, and keeps the time of the write's
 * arrival. Any other was computing, and gets all of the time back. A loop that has proved to wait
 * is remembered, and is recognised after a few samples. */
#include "engine/scheduler/timing/spinning.h"

#include "engine/scheduler/timing/network.h"

enum {
    QUICK = 8 * SOLO_US,
    /* The chance that a computation ends during a probe is their length over this. */
    PATIENCE = 10 * SOLO_MS,
    /* A survey ends after so many samples in a row have found no new code: more for a loop that
     * passes through many functions, since each is then seldom met. */
    SURVEY_SAMPLES = 16,
    SURVEY_SAMPLES_PER_RANGE = 8,
    LONGEST_SURVEY = 2000,
    MOST_RECURRENCES = 12,
    TO_BE_SURE = 3,           /* samples */
    WIDEST_GAP_IN_LOOP = 256, /* bytes */
};

struct code_set {
    unsigned count;
    struct code_range {
        uintptr_t first, last;
    } ranges[256];
};

static struct code_set waiting_code;

/* What has followed the calls at one site. */
static struct site {
    double longest; /* stretch that ended by itself */
    unsigned calm;  /* stretches since the last wait */
    bool has_waited;
} sites[1024];

/* From one call to the next. */
static SOLO_THREAD_LOCAL struct stretch {
    struct site *site;
    enum { BETWEEN, WATCHING, SURVEYING, PROBING } phase;
    double start, last_turn;
    double doubt;             /* that is still to be spent */
    double unsettled, napped; /* spent as waiting, for now */
    unsigned sample_count, surveyed, hits, misses, probes;
    unsigned recurrences; /* how many more of the latest samples have repeated a state than not */
    bool is_known, is_stuck, was_woken, has_waited, has_had_turn;
} stretch;

/* Too large for every thread of every program to have. */
static struct observations {
    struct code_set loop;
    struct sample {
        double clock;
        uintptr_t code;
    } samples[128];
} observations[SOLO_MOST_THREADS];

static struct observations *seen(void) { return &observations[solo_this_actor->id.thread]; }

static bool has_code(const struct code_set *set, uintptr_t code)
{
    for (unsigned i = 0; i < set->count; i++)
        if (code >= set->ranges[i].first && code <= set->ranges[i].last) return true;
    return false;
}

static void add_range(struct code_set *set, struct code_range added, uintptr_t gap)
{
    for (struct code_range *range = set->ranges; range < set->ranges + set->count; range++) {
        if (added.first > range->last + gap || added.last + gap < range->first) continue;
        *range = (struct code_range){solo_min(range->first, added.first),
                                     solo_max(range->last, added.last)};
        return;
    }
    if (set->count < SOLO_COUNT(set->ranges)) set->ranges[set->count++] = added;
}

static void add_sample(uintptr_t code)
{
    struct sample *samples = seen()->samples;
    if (stretch.sample_count == SOLO_COUNT(seen()->samples)) {
        stretch.sample_count /= 2;
        for (size_t i = 0; i < stretch.sample_count; i++) samples[i] = samples[2 * i + 1];
    }
    samples[stretch.sample_count++] = (struct sample){solo_clock_now(), code};
}

/* How many of the last samples lie in the code. One miss may be a rare instruction of the loop. */
static unsigned trailing_samples(const struct code_set *code)
{
    unsigned run = 0;
    for (unsigned back = 1; back <= stretch.sample_count && back <= run + 2; back++)
        if (has_code(code, seen()->samples[stretch.sample_count - back].code)) run = back;
    return run;
}

static double start_of_loop(const struct code_set *code)
{
    unsigned run = trailing_samples(code);
    if (!run) return solo_clock_now();
    const struct sample *first = &seen()->samples[stretch.sample_count - run];
    if (run < stretch.sample_count) return (first[-1].clock + first->clock) / 2;
    if (stretch.has_had_turn) return stretch.last_turn;
    return stretch.start + solo_least((first->clock - stretch.start) / 2, stretch.site->longest);
}

/* A computation repeats a state now and then. A loop that is stuck does little else. */
static bool seems_stuck(void) { return stretch.recurrences > MOST_RECURRENCES / 2; }

static void settle_as_computing(void)
{
    solo_spend(SOLO_WAITING, -stretch.unsettled - stretch.napped);
    solo_spend(SOLO_COMPUTING, stretch.unsettled + stretch.doubt);
    stretch.unsettled = stretch.napped = stretch.doubt = 0;
}

static void put_in_doubt(double time)
{
    solo_spend(SOLO_COMPUTING, -time);
    stretch.doubt += time;
}

/* A stream of writes must not keep a computation in probes until it ends in one. */
static double pause_between_probes(void)
{
    unsigned free_probes = stretch.is_stuck ? UINT32_MAX : stretch.is_known ? 8 : 1;
    if (stretch.probes < free_probes) return 0;
    return solo_least(ldexp(SOLO_US, 2 * (int)solo_min(stretch.probes - free_probes, 30)),
                      stretch.doubt);
}

static void give_up_turn(struct solo_actor *actor)
{
    double before = actor->clock, pause = pause_between_probes();
    double nap = stretch.is_stuck ? (stretch.unsettled + stretch.napped) / 8 : 0;
    if (stretch.is_stuck || stretch.is_known) solo_start_serving();
    actor->is_spinning = true;
    solo_timeline_await(pause ? solo_unwritten_range() : solo_own_memory(),
                        pause ? pause : stretch.doubt + nap);
    actor->is_spinning = false;
    double waited = actor->clock - before, of_doubt = solo_least(waited, stretch.doubt);
    stretch.doubt -= of_doubt;
    stretch.unsettled += of_doubt;
    stretch.napped += waited - of_doubt;
    stretch.was_woken =
        (pause && stretch.doubt > 1) || actor->wait.is_over || actor->wait.was_interrupted;
    stretch.phase = PROBING;
    stretch.hits = stretch.misses = 0;
    stretch.probes++;
    stretch.has_had_turn = true;
}

static void watch_afresh(void)
{
    stretch.phase = WATCHING;
    stretch.last_turn = solo_clock_now();
    stretch.sample_count = stretch.probes = 0;
}

static void conclude_probe_with_reaction(void)
{
    /* Stores through shmem_ptr wake nobody. */
    if (stretch.was_woken || (stretch.is_stuck && solo_may_get_stores())) {
        for (unsigned i = 0; !stretch.is_known && i < seen()->loop.count; i++)
            add_range(&waiting_code, seen()->loop.ranges[i], 0);
        stretch.doubt = stretch.unsettled = stretch.napped = 0;
        stretch.has_waited = true;
        solo_scheduler->run.has_sampled_waits = true;
    }
    settle_as_computing();
    stretch.is_known = stretch.is_stuck = false;
    stretch.recurrences = 0;
    watch_afresh();
    stretch.start = stretch.last_turn;
}

static void probe(struct solo_actor *actor, const struct solo_spin *spin)
{
    if (!has_code(stretch.is_known ? &waiting_code : &seen()->loop, (uintptr_t)spin->code)) {
        if (++stretch.misses == TO_BE_SURE) conclude_probe_with_reaction();
        return;
    }
    put_in_doubt(solo_last_computing());
    stretch.misses = 0;
    if (++stretch.hits < TO_BE_SURE) return;
    stretch.is_stuck = seems_stuck();
    if (stretch.was_woken || stretch.is_stuck) {
        give_up_turn(actor);
        return;
    }
    solo_spend(SOLO_WAITING, stretch.doubt);
    stretch.unsettled += stretch.doubt;
    stretch.doubt = 0;
    watch_afresh();
}

static void doubt_the_loop(struct solo_actor *actor, const struct code_set *code)
{
    double start = start_of_loop(code), time = actor->clock - start;
    /* What went before was another loop, which has ended without a write. */
    if (start > stretch.last_turn) settle_as_computing();
    put_in_doubt(time);
    stretch.is_known = code == &waiting_code;
    stretch.is_stuck = seems_stuck();
    give_up_turn(actor);
}

/* Returns whether all of the loop seems to be known. */
static bool survey(uintptr_t code)
{
    struct code_set *loop = &seen()->loop;
    stretch.hits = has_code(loop, code) ? stretch.hits + 1 : 0;
    add_range(loop, (struct code_range){code, code}, WIDEST_GAP_IN_LOOP);
    return stretch.hits >= SURVEY_SAMPLES + SURVEY_SAMPLES_PER_RANGE * loop->count ||
           ++stretch.surveyed == LONGEST_SURVEY;
}

void solo_spinning_sample(struct solo_actor *actor, const struct solo_spin *spin)
{
    uintptr_t code = (uintptr_t)spin->code;
    double running = actor->clock - stretch.last_turn, age = stretch.last_turn - stretch.start;
    if (stretch.phase == BETWEEN) return;
    if (spin->is_stuck) stretch.recurrences += stretch.recurrences < MOST_RECURRENCES;
    else stretch.recurrences -= stretch.recurrences > 0;
    if (stretch.phase == PROBING) {
        probe(actor, spin);
        return;
    }
    add_sample(code);
    if (stretch.phase == SURVEYING) {
        if (survey(code)) doubt_the_loop(actor, &seen()->loop);
    } else if (has_code(&waiting_code, code)) {
        if (trailing_samples(&waiting_code) >= TO_BE_SURE && running >= stretch.unsettled / 4)
            doubt_the_loop(actor, &waiting_code);
    } else if (seems_stuck() ||
               running > solo_most(solo_most(PATIENCE, age / 4), 2 * stretch.site->longest - age)) {
        stretch.phase = SURVEYING;
        stretch.hits = stretch.surveyed = seen()->loop.count = 0;
    }
}

uint64_t solo_spinning_next_sample(const void *caller)
{
    enum { CALM_AT_FIRST = 3, CALM_AFTER_WAITS = 64 };
    if (stretch.phase == BETWEEN) {
        stretch = (struct stretch){&sites[solo_mix((uintptr_t)caller) % SOLO_COUNT(sites)],
                                   WATCHING, solo_clock_now(), solo_clock_now()};
    }
    if (stretch.phase != WATCHING) return QUICK;
    bool is_in_loop = stretch.sample_count &&
                      has_code(&waiting_code, seen()->samples[stretch.sample_count - 1].code);
    if (is_in_loop) return (uint64_t)solo_most(QUICK, stretch.unsettled / 16);
    if (stretch.site->calm >= (stretch.site->has_waited ? CALM_AFTER_WAITS : CALM_AT_FIRST))
        return 0;
    return (uint64_t)solo_most(QUICK, (solo_clock_now() - stretch.start) / 3);
}

void solo_spinning_end(struct solo_actor *actor)
{
    struct site *site = stretch.site;
    if (stretch.phase == BETWEEN) return;
    if (stretch.phase == PROBING) conclude_probe_with_reaction();
    /* The loop has ended by itself, so it was a mistake to remember it. */
    else if (stretch.is_known) waiting_code.count = 0;
    if (stretch.has_had_turn) settle_as_computing();
    site->has_waited |= stretch.has_waited;
    site->calm = stretch.has_waited ? 0 : site->calm + (site->calm < UINT32_MAX);
    if (!stretch.has_waited) site->longest = solo_most(site->longest, actor->clock - stretch.start);
    stretch.phase = BETWEEN;
}
