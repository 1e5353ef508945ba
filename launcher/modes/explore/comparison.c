/* Each run's output is compared with that of the search's first run.
 *
 * Times, dates, addresses and process numbers differ too. They show when one schedule runs again
 * with a faster clock, and the words that then change are noise. */
#include "modes/explore/comparison.h"

#include "base/state_hash.h"
#include "modes/explore/outputs.h"
#include "modes/explore/worker_state.h"

#include <stdlib.h>
#include <string.h>

/* If the noise is somewhere else in every run, there is nothing to learn. */
enum { MOST_SUSPECTS = 20 };

static struct {
    json_t *first, *noise; /* as this worker has seen them, since addresses are its own */
    struct schedule *suspect;
    int suspects;
} comparison;

static uint64_t hash_of(json_t *outputs)
{
    const char *name;
    json_t *text;
    uint64_t hash = 0;
    json_object_foreach(outputs, name, text)
        hash += solo_mix(solo_hash_bytes(name, strlen(name)) ^
                         solo_hash_bytes(json_string_value(text), json_string_length(text)));
    return hash | 1;
}

static void keep_run(struct schedule *schedule)
{
    worker_describe_run(schedule, &worker.scheduler->plan, 0);
    worker_copy_steps(schedule);
}

/* NULL if it does not pass. */
static json_t *outputs_of(const struct schedule *schedule, uint32_t extra_clock_speed)
{
    const uint64_t shift = (uint64_t)(405 * 86400 + 3723) * SOLO_SECOND + 567890123;
    struct solo_plan plan =
        worker_plan_for_script(worker.search->plan, schedule->steps, schedule->length);
    plan.set_up = schedule->set_up;
    plan.chaos_seed = schedule->chaos_seed;
    plan.extra_clock_speed = extra_clock_speed;
    plan.monotonic_epoch = schedule->monotonic_epoch + (extra_clock_speed ? shift : 0);
    plan.real_epoch = schedule->real_epoch + (extra_clock_speed ? shift : 0);
    struct run_result result = worker_run(plan);
    return !result.status && result.ending < SOLO_REDUNDANT ? outputs_take() : NULL;
}

/* Returns the outputs of the schedule as it is, or NULL. */
static json_t *learn_noise_of(const struct schedule *schedule)
{
    /* A program that gives up after some time may not bear the first. */
    static const uint32_t speeds[] = {99991, 997, 1};
    json_t *usual = outputs_of(schedule, 0), *hurried = NULL;
    for (size_t i = 0; usual && !hurried && i < SOLO_COUNT(speeds); i++)
        hurried = outputs_of(schedule, speeds[i]);
    if (hurried) outputs_learn_noise(usual, hurried, comparison.noise);
    json_decref(hurried);
    if (hurried) return usual;
    json_decref(usual);
    return NULL;
}

static bool differs(json_t *outputs)
{
    json_t *difference = outputs_difference(comparison.first, outputs, comparison.noise);
    json_decref(difference);
    return difference;
}

static void write_schedule(const struct schedule *schedule, int number)
{
    char *path = format_text("%s%d.schedule", worker.search->options->comparison, number);
    FILE *file = fopen(path, "we");
    if (file) schedule_write(schedule, file);
    if (!file || fclose(file)) quit(STATUS_FAILURE, "cannot write %s", path);
    free(path);
}

static void examine(json_t *outputs)
{
    if (!comparison.suspects++) {
        comparison.suspect = schedule_new();
        comparison.noise = json_object();
    }
    keep_run(comparison.suspect);
    if (!comparison.first) comparison.first = learn_noise_of(worker.search->first_run);
    json_t *again =
        comparison.first && differs(outputs) ? learn_noise_of(comparison.suspect) : NULL;
    if (!again) return;
    outputs_learn_noise(outputs, again, comparison.noise);
    if (differs(again) && !atomic_exchange(&worker.progress->has_difference, true)) {
        worker.difference = outputs_difference(comparison.first, again, comparison.noise);
        write_schedule(worker.search->first_run, 1);
        write_schedule(comparison.suspect, 2);
    }
    json_decref(again);
}

void comparison_consider_run(void)
{
    struct search_progress *progress = worker.progress;
    if (!worker.search->first_run || worker.scheduler->run.ending >= SOLO_REDUNDANT ||
        progress->has_difference || comparison.suspects >= MOST_SUSPECTS)
        return;
    json_t *outputs = outputs_take();
    uint64_t hash = hash_of(outputs);
    if (!atomic_exchange(&progress->has_first_run, true)) {
        keep_run(worker.search->first_run);
        progress->first_outputs = hash;
    }
    while (!progress->first_outputs && !worker_should_stop()) solo_nap(100 * SOLO_US);
    if (progress->first_outputs && hash != progress->first_outputs &&
        (!comparison.first || differs(outputs)))
        examine(outputs);
    json_decref(outputs);
}
