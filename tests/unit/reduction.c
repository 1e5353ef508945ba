/* The reduced search, the unreduced one and a plain model must give the same outcomes.
 *
 * The programs are generated, and run in this process on the scheduler's own model of an execution.
 * Their threads read, write and wait, and poll in loops of one read or of several. */
#include "search/recorder.h"

#include <criterion/criterion.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { THREADS = 3, WORDS = 2, LONGEST = 3, MOST_OUTCOMES = 4096 };
enum kind {
    END,
    READ,
    WRITE,
    ADD,
    SWAP_IF,
    WAIT,
    WAIT_TO_WRITE, /* the other word, as the code after a wait may */
    POLL,
    POLL_TO_SWAP,
    POLL_EITHER,
    RETRY_ADD,
    KINDS
};

struct instruction {
    enum kind kind;
    int word;
    uint64_t value;
    int cmp; /* of a wait */
    bool uses_result;
};
typedef struct instruction program[THREADS][LONGEST + 1];

/* It has no padding, since it is hashed. */
struct state {
    uint64_t memory[WORDS];
    struct thread {
        uint64_t position, second_half, kept, seen;
    } threads[THREADS];
};

struct outcomes {
    uint64_t hashes[MOST_OUTCOMES];
    size_t count;
    bool can_hang;
};

static program code;
static struct state now;

static uint64_t hash_of(const struct state *state)
{
    uint64_t words[sizeof *state / sizeof(uint64_t)], hash = 0;
    memcpy(words, state, sizeof words);
    for (size_t i = 0; i < SOLO_COUNT(words); i++) hash = solo_mix(hash + words[i] + 1);
    return hash;
}

static bool has_outcome(const struct outcomes *all, uint64_t hash)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->hashes[i] == hash) return true;
    return false;
}

static void add_outcome(struct outcomes *all, const struct state *state)
{
    cr_assert_lt(all->count, MOST_OUTCOMES);
    if (!has_outcome(all, hash_of(state))) all->hashes[all->count++] = hash_of(state);
}

static struct instruction next_of(const struct state *state, int thread)
{
    struct instruction next = code[thread][state->threads[thread].position];
    if (next.kind == POLL_EITHER && state->threads[thread].second_half) next.word ^= 1;
    return next;
}

static bool is_wait(struct instruction next)
{
    return next.kind == WAIT || next.kind == WAIT_TO_WRITE;
}

static bool is_blocked(const struct state *state, int thread)
{
    struct instruction next = next_of(state, thread);
    return next.kind == END || (is_wait(next) && !solo_compare(SOLO_U64, state->memory[next.word],
                                                               next.cmp, next.value));
}

/* Returns whether the thread is back at the start of its loop. */
static bool perform(struct state *state, int number)
{
    struct thread *thread = &state->threads[number];
    struct instruction next = next_of(state, number);
    uint64_t *word = &state->memory[next.word], old = *word;
    bool is_done = true, has_halves = next.kind == POLL_EITHER || next.kind == RETRY_ADD;
    switch (next.kind) {
    case WRITE: *word = next.value % 3; break;
    case WAIT_TO_WRITE: state->memory[next.word ^ 1] = 1; break;
    case ADD: *word += next.value == 3 ? UINT64_MAX : next.value; break;
    case SWAP_IF: *word = old == next.value - 1 ? next.value : old; break;
    case POLL:
    case POLL_EITHER: is_done = old == next.value; break;
    case POLL_TO_SWAP: *word = (is_done = old == 0) ? next.value : old; break;
    case RETRY_ADD:
        is_done = thread->second_half && old == thread->kept;
        thread->kept = thread->second_half ? 0 : old;
        *word += is_done;
        break;
    default: break;
    }
    bool tells_value =
        next.kind != WRITE && next.kind != ADD && (!is_wait(next) || next.uses_result);
    if (is_done && tells_value)
        thread->seen = 16 * thread->seen + 2 * old + thread->second_half + 1;
    thread->position += is_done;
    thread->second_half = has_halves && !is_done && !thread->second_half;
    return !is_done && !thread->second_half;
}

static bool has_ended(const struct state *state)
{
    bool all = true;
    for (int thread = 0; thread < THREADS; thread++) all &= next_of(state, thread).kind == END;
    return all;
}

/* Whether each thread has ended, is blocked, or goes round a loop that changes nothing. */
static bool is_stuck(const struct state *state)
{
    for (int thread = 0; thread < THREADS; thread++) {
        struct state later = *state;
        for (int i = 0; i < 4 && !is_blocked(&later, thread); i++) perform(&later, thread);
        if (later.threads[thread].position != state->threads[thread].position) return false;
    }
    return true;
}

static int by_value(const void *left, const void *right) { return (left > right) - (left < right); }
static void keep(void *key) { (void)key; }

static void try_every_order(struct state state, void **known, struct outcomes *all)
{
    void *key = (void *)hash_of(&state);
    if (tfind(key, known, by_value)) return;
    tsearch(key, known, by_value);
    if (has_ended(&state)) add_outcome(all, &state);
    else all->can_hang |= is_stuck(&state);
    for (int thread = 0; thread < THREADS; thread++) {
        struct state next = state;
        if (is_blocked(&state, thread)) continue;
        perform(&next, thread);
        try_every_order(next, known, all);
    }
}

static uint64_t load(const struct solo_step *step) { return now.memory[step->remote.start / 8]; }

/* As the scheduler describes the thread's next call. */
static void prepare(struct solo_actor *actor)
{
    const struct thread *thread = &now.threads[actor->id.pe];
    struct instruction next = next_of(&now, actor->id.pe);
    bool swaps = next.kind == SWAP_IF || next.kind == POLL_TO_SWAP ||
                 (next.kind == RETRY_ADD && thread->second_half);
    uint8_t effect = next.kind == ADD              ? SOLO_EFFECT_ADD_64
                     : next.kind == WRITE || swaps ? SOLO_EFFECT_WRITE
                                                   : SOLO_EFFECT_READ;
    uint64_t start = 8 * (uint64_t)next.word,
             expected = next.kind == SWAP_IF ? next.value - 1 : thread->kept;
    actor->next =
        (struct solo_step){.id = actor->id,
                           .routine = next.kind,
                           .type = SOLO_U64,
                           .cmp = swaps ? SHMEM_CMP_EQ : next.cmp,
                           .operand = swaps ? expected : next.value,
                           .blocks = is_wait(next),
                           .awaits_word = is_wait(next),
                           .result_is_unused = !next.uses_result,
                           .learns_only_what_it_needs = true,
                           .is_conditional = swaps,
                           .is_pure = !is_wait(next) && (swaps || effect == SOLO_EFFECT_READ),
                           .remote = {start, start + 8, 0, effect},
                           .local = SOLO_NO_BYTES};
    if (next.kind == WAIT_TO_WRITE)
        actor->next.local =
            (struct solo_footprint){start ^ 8, (start ^ 8) + 8, 0, SOLO_EFFECT_WRITE};
    actor->wait = (struct solo_actor_wait){.state = next.kind == END ? SOLO_ACTOR_UNUSED
                                                    : is_wait(next)  ? SOLO_ACTOR_AWAITS_WORD
                                                                     : SOLO_ACTOR_READY};
    actor->looks[0].range = solo_all_memory_of(0, SOLO_EFFECT_READ);
    actor->look_count = 1;
}

/* Where a thread's present round began. */
struct round {
    uint64_t steps_taken, writes;
    uint32_t last_step;
};

struct run {
    struct solo_recorder recorder;
    struct round rounds[THREADS];
    uint64_t writes;
};

static enum solo_ending carry_out(struct run *run, struct solo_actor *actor)
{
    const struct solo_recorder *recorder = &run->recorder;
    struct round *round = &run->rounds[actor->id.pe];
    struct solo_step *step = &recorder->trace->steps[actor->last_step - 1];
    uint64_t before = load(step);
    bool is_futile = perform(&now, actor->id.pe);
    step->has_values = step->remote.effect != SOLO_EFFECT_READ;
    if (step->has_values) step->before = before;
    step->after = load(step);
    if (step->after != before) {
        run->writes++;
        solo_wake_pollers(recorder->execution, NULL, step->remote, actor->last_step);
    }
    if (step->local.start != step->local.end) {
        run->writes++;
        solo_wake_pollers(recorder->execution, NULL, step->local, actor->last_step);
    }
    prepare(actor);
    enum solo_ending ending = SOLO_GOING_ON;
    if (is_futile && !recorder->keeps_sleep_sets) {
        if (round->writes == run->writes) actor->polling = SOLO_HAS_YIELDED;
    } else if (is_futile && actor->steps_taken == round->steps_taken + 1) {
        cr_assert(solo_recorder_can_erase(recorder, actor));
        ending = solo_recorder_erase(recorder, actor, round->last_step);
    } else if (is_futile) {
        cr_assert(solo_end_futile_round(actor, round->steps_taken));
    }
    if (!now.threads[actor->id.pe].second_half)
        *round = (struct round){actor->steps_taken, run->writes, actor->last_step};
    return ending;
}

static enum solo_ending run_once(struct run *run)
{
    const struct solo_recorder *recorder = &run->recorder;
    const struct solo_execution *execution = recorder->execution;
    now = (struct state){0};
    for (int pe = 0; pe < THREADS; pe++) {
        execution->pes[pe].thread_limit = 1;
        execution->actors[pe] = (struct solo_actor){.id.pe = (uint16_t)pe};
        prepare(&execution->actors[pe]);
    }
    for (enum solo_ending ending = SOLO_GOING_ON;;) {
        struct solo_options options = solo_enabled_steps(execution, (struct solo_step_id){0});
        if (options.running_alone) options.count = 0;
        if (!ending) ending = solo_recorder_restrict(recorder, &options);
        if (ending) solo_recorder_add_untaken(recorder, NULL);
        if (ending) return ending;
        if (!options.count) return has_ended(&now) ? SOLO_GOING_ON : SOLO_DEADLOCKED;
        struct solo_actor *actor = &execution->actors[options.list->step->id.pe];
        solo_recorder_take(recorder, options.list->step, &options);
        ending = carry_out(run, actor);
        if (ending) solo_recorder_add_untaken(recorder, NULL);
        if (ending) return ending;
    }
}

static void *map(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    cr_assert_neq(memory, MAP_FAILED);
    return memory;
}

/* Returns false if it would take more runs than that. It stops at a hang, as a search does. */
static bool search(enum solo_branching branching, unsigned most_runs, struct outcomes *all)
{
    static struct solo_scheduled_pe pes[THREADS];
    static struct solo_actor actors[THREADS];
    static struct solo_step_trace *trace;
    struct solo_option room[THREADS];
    struct solo_branches *branches = map(sizeof *branches);
    if (!trace) trace = map(sizeof *trace);
    solo_branches_open(branches, branching, 0);
    for (uint32_t branch; !all->can_hang && branches->finished < most_runs &&
                          (branch = solo_branches_claim(branches, &trace->prefix));) {
        struct solo_execution execution = {THREADS, pes, actors, &(struct solo_virtual_time){0},
                                           room,    load};
        struct run run = {{&execution, &(struct solo_recording){0}, trace,
                           .is_complete_search = true,
                           .keeps_sleep_sets = branching == SOLO_BRANCH_AT_RACES}};
        enum solo_ending ending = run_once(&run);
        cr_assert_neq(ending, SOLO_DIVERGED);
        if (ending == SOLO_GOING_ON) add_outcome(all, &now);
        all->can_hang |= ending == SOLO_DEADLOCKED;
        struct solo_finished_run finished = solo_recorded_run(run.recorder.state, trace, THREADS);
        if (ending == SOLO_NOT_ENABLED) solo_branches_finish_in_vain(branches, branch);
        else solo_branches_finish(branches, branch, &finished, NULL);
    }
    bool is_done = all->can_hang || solo_branches_are_done(branches);
    munmap(branches, sizeof *branches);
    return is_done;
}

static uint64_t draw(uint64_t *state, uint64_t count)
{
    return (*state = solo_mix(*state + 1)) % count;
}

static void generate(uint64_t seed)
{
    static const enum kind kinds[] = {
        READ, WRITE, WRITE, WRITE,        ADD,         ADD,       ADD, SWAP_IF,
        WAIT, WAIT,  POLL,  POLL_TO_SWAP, POLL_EITHER, RETRY_ADD, END, WAIT_TO_WRITE};
    static const int comparisons[] = {SHMEM_CMP_GE, SHMEM_CMP_GE, SHMEM_CMP_EQ, SHMEM_CMP_NE,
                                      SHMEM_CMP_LE};
    static const uint64_t values[] = {1, 1, 1, 2, 2, 3};
    for (int thread = 0; thread < THREADS; thread++) {
        for (struct instruction *each = code[thread]; each < code[thread] + LONGEST; each++) {
            each->kind = kinds[draw(&seed, SOLO_COUNT(kinds))];
            each->word = draw(&seed, 3) == 0;
            each->value = values[draw(&seed, SOLO_COUNT(values))];
            each->cmp = comparisons[draw(&seed, SOLO_COUNT(comparisons))];
            each->uses_result = draw(&seed, 4) == 0;
        }
    }
}

static void expect_same(const struct outcomes *found, const struct outcomes *expected,
                        uint64_t seed)
{
    cr_assert_eq(found->can_hang, expected->can_hang, "seed %lu", seed);
    for (size_t i = 0; i < found->count; i++)
        cr_assert(has_outcome(expected, found->hashes[i]), "seed %lu", seed);
    cr_assert(found->can_hang || found->count == expected->count, "seed %lu: %zu outcomes of %zu",
              seed, found->count, expected->count);
}

/* Returns the outcomes that it has had to find. */
static const struct outcomes *check_reduced_search(uint64_t seed)
{
    static struct outcomes expected, found;
    void *known = NULL;
    expected.count = expected.can_hang = 0;
    found.count = found.can_hang = 0;
    try_every_order((struct state){0}, &known, &expected);
    tdestroy(known, keep);
    cr_assert(search(SOLO_BRANCH_AT_RACES, UINT32_MAX, &found));
    expect_same(&found, &expected, seed);
    return &expected;
}

Test(units, the_reduced_search_loses_no_outcome_and_no_hang)
{
    enum { USUAL_PROGRAMS = 8000, MOST_UNREDUCED_RUNS = 300 };
    static struct outcomes found;
    const char *wanted = getenv("SOLOSHMEM_TEST_PROGRAMS");
    unsigned ending = 0, unreduced = 0;
    for (uint64_t seed = 0; seed < (wanted ? strtoul(wanted, NULL, 10) : USUAL_PROGRAMS); seed++) {
        generate(solo_mix(seed));
        const struct outcomes *expected = check_reduced_search(seed);
        ending += !expected->can_hang;
        found.count = found.can_hang = 0;
        if (seed % 4 || !search(SOLO_BRANCH_EVERYWHERE, MOST_UNREDUCED_RUNS, &found)) continue;
        expect_same(&found, expected, seed);
        unreduced += !expected->can_hang;
    }
    cr_assert_gt(ending, 100);
    cr_assert_gt(unreduced, 10);
}

Test(units, a_round_is_futile_only_if_it_has_only_read)
{
    for (enum kind kind = READ; kind <= ADD; kind++) {
        struct solo_actor actor = {0};
        struct solo_execution execution = {1, &(struct solo_scheduled_pe){.thread_limit = 1},
                                           &actor, &(struct solo_virtual_time){0}, .load = load};
        now = (struct state){0};
        code[0][0] = (struct instruction){kind};
        prepare(&actor);
        solo_apply_step(&execution, &actor.next, 1);
        cr_assert_eq(solo_end_futile_round(&actor, 0), kind == READ);
    }
}

Test(units, the_reduced_search_covers_what_the_generator_seldom_makes)
{
    static const program rare[] = {
        /* The loop is tried before the first thread's write, in vain, and then sleeps. So it is all
         * that is left in the run in which the last thread shuts the first one out. */
        {{{WAIT_TO_WRITE, .word = 1, .value = 0, SHMEM_CMP_EQ}},
         {{POLL, .word = 0, .value = 1}},
         {{WRITE, .word = 1, .value = 1}}},
        /* A race could start with a step that sleeps, but the race itself would wake that step. */
        {{{WAIT, .value = 2, SHMEM_CMP_NE}, {WRITE, .value = 2}},
         {{WRITE, .value = 1}},
         {{RETRY_ADD}, {WRITE, .value = 3}, {ADD, .value = 1}}},
    };
    for (size_t i = 0; i < SOLO_COUNT(rare); i++) {
        memcpy(code, rare[i], sizeof code);
        check_reduced_search(i);
    }
}
