/* What the options imply together, and which of them exclude each other. */
#include "options/modes.h"

#include "options/network.h"
#include "options/unit_tests.h"

#include <string.h>

static void name_schedule_file(struct options *options)
{
    char *name = format_text("%s.schedule",
                             unit_tests_name() ? unit_tests_name() : basename(*options->command));
    for (char *slash; (slash = strchr(name, '/'));) *slash = '.';
    options->files[SCHEDULE_FILE] = (struct named_file){"--schedule", name};
}

static struct mode choose_mode(const struct options *options, const struct wishes *wishes)
{
    enum { USUAL_SCHEDULES = 1000 };
    struct search_request search = wishes->search;
    bool explores = wishes->explores || search.time;
    bool is_chaotic = wishes->repeats || options->config.tools & SOLO_TOOL_CHAOS;
    search.is_chaotic = explores && is_chaotic && options->is_for_oshverify;
    if (search.is_chaotic) is_chaotic = false;
    if (explores + (wishes->replay != NULL) + is_chaotic > 1)
        quit(STATUS_USAGE,
             "--explore, --replay and chaos each decide what happens when: choose one");
    if (options->network && (explores || wishes->replay || is_chaotic))
        quit(STATUS_USAGE, "--network decides what happens when, and so does not combine with "
                           "--explore, --replay or chaos");
    if (options->files[SCHEDULE_FILE].name && !explores)
        quit(STATUS_USAGE, "--schedule names the file that --explore writes: --replay reads one");
    if (wishes->names_seed && !explores && !is_chaotic && !unit_tests_name())
        quit(STATUS_USAGE, "nothing is random in this run: --seed needs --explore, --chaos or "
                           "--repeat");
    if (options->stop_at && !wishes->replay)
        quit(STATUS_USAGE, "--stop-at needs --replay, with the schedule whose steps were shown");
    if (options->prints_steps && !explores && !wishes->replay)
        quit(STATUS_USAGE, "--steps needs --explore or --replay");
    if (wishes->scale.count && !options->network)
        quit(STATUS_USAGE, "--scale needs --network: see oshrun --network help");
    if (options->cores_per_host && !options->network)
        quit(STATUS_USAGE, "--cores needs --network: see oshrun --network help");
    if (options->network && options->pes_per_host && options->names_hosts && wishes->scale.count)
        quit(STATUS_USAGE,
             "with --scale, give either the number of hosts (--nodes) or the PEs per host (-ppn)");
    if (search.how != EXPLORE_RANDOMLY) search.schedules = 0;
    else if (!search.schedules && !search.time) search.schedules = USUAL_SCHEDULES;
    if (explores) return (struct mode){MODE_SEARCH, .search = search};
    if (wishes->replay) return (struct mode){MODE_REPLAY, .replay = wishes->replay};
    if (wishes->repeats) return (struct mode){MODE_REPEAT, .repeats = wishes->repeats};
    if (wishes->scale.count) return (struct mode){MODE_SCALE, .scale = wishes->scale};
    return (struct mode){MODE_ONCE};
}

static void settle_scale(struct options *options)
{
    const struct scale_request *scale = &options->mode.scale;
    if (options->files[TRACE_FILE].name || options->files[FINDINGS_FILE].name ||
        options->output_directory)
        quit(STATUS_USAGE,
             "--scale runs several jobs, and --trace, --check-json and --output-dir describe one");
    options->config.npes = 0;
    for (size_t i = 0; i < scale->count; i++)
        if (scale->counts[i] > options->config.npes) options->config.npes = scale->counts[i];
}

static void imply_tools(struct options *options)
{
    struct solo_config *config = &options->config;
    if (options->mode.kind == MODE_SEARCH) config->tools &= ~(unsigned)SOLO_TOOL_CHAOS;
    if ((options->files[FINDINGS_FILE].name && !options->is_for_oshverify) ||
        config->tools & SOLO_TOOL_RACES)
        config->tools |= SOLO_TOOL_CHECK;
    options->prints_stats |= config->profiles_callers && !options_want_timeline(options);
    if (options->prints_stats || options_want_timeline(options) ||
        options->files[FIGURES_FILE].name)
        config->tools |= SOLO_TOOL_TRACE;
    if (options->mode.kind == MODE_REPEAT && !(config->tools & SOLO_TOOL_CHAOS))
        solo_config_set_chaos(config, "1");
    if (options->gdb_pe < 0) return;
    config->detects_deadlock = false;
    options->timeout = 0;
    options->stdin_pe = options->gdb_pe;
}

void modes_settle(struct options *options, const struct wishes *wishes)
{
    options->mode = choose_mode(options, wishes);
    if (options->mode.kind == MODE_SEARCH && !options->files[SCHEDULE_FILE].name)
        name_schedule_file(options);
    if (options->mode.kind == MODE_SCALE) settle_scale(options);
    if (options->network) {
        options->config.network = network_read(options->network, &options->free_costs);
        options->config.network.cores = options->cores_per_host;
        options->config.scheduling = SOLO_TIMING;
    }
    if (options->stop_at) {
        options->gdb_pe = -1;
        options->config.debugging = SOLO_DEBUGGER_ON_ANY;
    }
    imply_tools(options);
    if (wishes->names_seed && options->config.tools & SOLO_TOOL_CHAOS)
        options->config.chaos_seed = wishes->search.seed;
}
