/* What the options imply together, and which of them exclude each other. */
#include "options/modes.h"

#include "options/network.h"
#include "options/unit_tests.h"

#include <string.h>

static void settle_exploration(struct options *options)
{
    struct named_file *schedule = &options->files[SCHEDULE_FILE];
    if (options->search_time && !options->exploration) options->exploration = EXPLORE_RANDOMLY;
    if (!options->schedules) options->schedules = options->search_time ? UINT64_MAX : 1000;
    if (schedule->name && !options->exploration)
        quit(STATUS_USAGE, "--schedule names the file that --explore writes: --replay reads one");
    if ((options->exploration != 0) + (options->replay != NULL) +
            (options->repeats || options->config.tools & SOLO_TOOL_CHAOS) >
        1)
        quit(STATUS_USAGE,
             "--explore, --replay and chaos each decide what happens when: choose one");
    if (!options->exploration || schedule->name) return;
    char *name = format_text("%s.schedule",
                             unit_tests_name() ? unit_tests_name() : basename(*options->command));
    for (char *slash; (slash = strchr(name, '/'));) *slash = '.';
    *schedule = (struct named_file){"--schedule", name};
}

static void settle_network(struct options *options)
{
    struct solo_config *config = &options->config;
    if (options->scale_count && !options->network)
        quit(STATUS_USAGE, "--scale needs --network: see oshrun --network help");
    if (!options->network) return;
    if (options->exploration || options->replay || options->repeats ||
        config->tools & SOLO_TOOL_CHAOS)
        quit(STATUS_USAGE, "--network decides what happens when, and so does not combine with "
                           "--explore, --replay or chaos");
    if (options->scale_count && (options->files[TRACE_FILE].name ||
                                 options->files[FINDINGS_FILE].name || options->output_directory))
        quit(STATUS_USAGE,
             "--scale runs several jobs, and --trace, --check-json and --output-dir describe one");
    for (size_t i = 0; i < options->scale_count; i++)
        if (!i || options->scale[i] > config->npes) config->npes = options->scale[i];
    config->network = network_read(options->network);
    config->scheduling = SOLO_TIMING;
}

static void imply_tools(struct options *options)
{
    struct solo_config *config = &options->config;
    if (options->files[FINDINGS_FILE].name || config->tools & SOLO_TOOL_RACES)
        config->tools |= SOLO_TOOL_CHECK;
    options->prints_stats |= config->profiles_callers && !options_want_timeline(options);
    if (options->prints_stats || options_want_timeline(options)) config->tools |= SOLO_TOOL_TRACE;
    if (options->repeats && !(config->tools & SOLO_TOOL_CHAOS)) solo_config_set_chaos(config, "1");
    if (options->gdb_pe < 0) return;
    config->detects_deadlock = false;
    options->timeout = 0;
    options->stdin_pe = options->gdb_pe;
}

void modes_settle(struct options *options)
{
    settle_exploration(options);
    settle_network(options);
    imply_tools(options);
}
