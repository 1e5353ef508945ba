/* One worker's part of a search. */
#include "modes/explore/search.h"

#include "modes/explore/complete.h"
#include "modes/explore/shrink.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct search *search;
static struct solo_stage *stage;
static int worker, output;

static _Noreturn void report_failure(struct outcome outcome)
{
    if (!atomic_compare_exchange_strong(&search->finder, &(int){0}, worker + 1))
        runner_exit(RUNNER_DONE);
    struct schedule *failure = search->failure;
    size_t written = (size_t)lseek(output, 0, SEEK_END),
           kept = solo_min(written, sizeof search->output);
    search->output_length =
        pread(output, search->output, kept, (off_t)(written - kept)) > 0 ? kept : 0;
    search->has_outrun_record = stage->run.step_count > SOLO_MOST_STEPS;
    schedule_take(failure, stage);
    failure->status = outcome.status;
    if (outcome.is_stuck) runner_exit(RUNNER_DONE);
    memcpy(stage->script, failure->steps, failure->length * sizeof *failure->steps);
    struct outcome again = runner_run((struct solo_plan){.script_length = failure->length});
    search->is_unrepeatable = again.ending != outcome.ending || again.status != outcome.status;
    if (!search->is_unrepeatable && !again.is_stuck) shrink(stage, failure, outcome);
    runner_exit(RUNNER_DONE);
}

static void try_plan(struct solo_plan plan)
{
    struct outcome outcome = runner_run(plan);
    search->tried += outcome.ending != SOLO_REDUNDANT;
    search->has_cut_a_loop |= stage->run.has_cut_a_loop;
    search->has_filled_a_flight |= stage->run.has_filled_a_flight;
    search->has_cut_a_run |= outcome.ending == SOLO_TOO_LONG;
    if (outcome.status) report_failure(outcome);
    search->is_nondeterministic |= outcome.ending == SOLO_DIVERGED;
    search->never_initializes |= !stage->run.arrived;
    if (outcome.is_stuck || outcome.ending == SOLO_DIVERGED || !stage->run.arrived)
        runner_exit(RUNNER_DONE);
}

/* Runs the last schedule again, with the clocks far ahead. */
static void test_determinism(void)
{
    uint64_t fingerprint = stage->run.fingerprint;
    uint32_t length = (uint32_t)solo_min(stage->run.step_count, SOLO_MOST_STEPS);
    memcpy(stage->script, stage->steps, length * sizeof *stage->steps);
    struct outcome outcome =
        runner_run((struct solo_plan){.script_length = length, .shifts_clocks = true});
    search->is_nondeterministic |=
        outcome.status || outcome.ending == SOLO_DIVERGED || stage->run.fingerprint != fingerprint;
    if (outcome.is_stuck) runner_exit(RUNNER_DONE);
}

static bool is_wanted(void) { return !search->is_over && !search->finder; }

static void search_at_random(uint64_t most)
{
    uint32_t usual_steps = 0;
    for (uint64_t number; is_wanted() && (number = search->started++) < most;) {
        /* None of the strategies is best for all bugs, so they take turns. */
        try_plan((struct solo_plan){number ? 1 + number % (SOLO_STRATEGIES - 1) : SOLO_PLAINLY,
                                    solo_mix(number), usual_steps});
        uint32_t steps = (uint32_t)solo_min(stage->run.step_count, SOLO_MOST_STEPS);
        usual_steps =
            usual_steps
                ? (7 * usual_steps + (uint32_t)solo_min(steps, 2 * (size_t)usual_steps) + 4) / 8
                : steps;
        if (!number) test_determinism();
    }
}

static void search_completely(bool reduces)
{
    struct solo_plan plan = {.most_steps = COMPLETE_MOST_STEPS, .lists_options = true};
    do try_plan(plan);
    while (!(search->is_complete = !complete_advance(stage, &plan, reduces)) && is_wanted());
    if (stage->run.ending == SOLO_GOING_ON) test_determinism();
}

void search_as_worker(struct search *shared, const struct options *options, int number,
                      struct input input)
{
    search = shared;
    worker = number;
    output = memfd_create("output", MFD_CLOEXEC);
    if (!(stage = runner_open(options, input, output))) search->cannot_start = true;
    else if (options->exploration == EXPLORE_RANDOMLY) search_at_random(options->schedules);
    else search_completely(options->exploration == EXPLORE_ALL);
    runner_exit(RUNNER_DONE);
}
