/* --repeat: one chaos seed after another. */
#include "modes/repeat.h"

#include "options/parsing.h"
#include "run/series.h"

#include <stdlib.h>

int repeat(char **arguments, struct options *options, const struct place *places)
{
    uint64_t first_seed = options->config.chaos_seed;
    int repeats = options->mode.repeats, incomplete_runs = 0;
    for (int run = 1; run <= repeats; run++, options->config.chaos_seed++) {
        struct solo_verdict verdict = series_run((struct job_plan){options, places}).verdict;
        if (series_is_interrupted()) return verdict.failure;
        incomplete_runs += solo_verdict_outcome(&verdict) == SOLO_INCOMPLETE;
        if (!verdict.failure) continue;
        char *command = options_command_for_seed(arguments, options);
        fprintf(stderr,
                "oshrun: run %d of %d failed with status %d, under chaos seed %lu. Repeat it "
                "with:\n  %s\n",
                run, repeats, verdict.failure, options->config.chaos_seed, command);
        free(command);
        return verdict.failure;
    }
    if (incomplete_runs) {
        solo_message("oshrun: incomplete: no run failed, but %d of %d were not wholly checked",
                     incomplete_runs, repeats);
        return SOLO_STATUS_INCOMPLETE;
    }
    solo_message("oshrun: all %d runs passed, under chaos seeds %lu to %lu", repeats, first_seed,
                 options->config.chaos_seed - 1);
    return 0;
}
