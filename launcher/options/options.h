/* What oshrun's command line asks for. */
#pragma once

#include "common.h"

enum binding { BIND_DEFAULT, BIND_NONE, BIND_CORE, BIND_CACHE, BIND_NUMA };

enum result_file {
    FINDINGS_FILE,
    TRACE_FILE,
    REPORT_FILE,
    FIGURES_FILE,
    SCHEDULE_FILE,
    RESULT_FILES
};

struct search_request {
    enum { EXPLORE_RANDOMLY, EXPLORE_ALL, EXPLORE_UNREDUCED } how;
    uint64_t schedules, time; /* 0 for no limit */
    uint64_t least_time; /* if not 0, a complete search stops then unless it is likely to finish */
    uint64_t seed;
    bool is_chaotic; /* each run has junk in new blocks, and its own order of sums */
};

struct scale_request {
    int counts[64];
    size_t count;
};

/* Which runs the command makes. */
struct mode {
    enum { MODE_ONCE, MODE_REPEAT, MODE_SEARCH, MODE_REPLAY, MODE_SCALE } kind;
    union {
        int repeats;
        struct search_request search;
        const char *replay;
        struct scale_request scale;
    };
};

struct named_file {
    const char *option, *name; /* NULL if it is not wanted */
};

struct options {
    struct solo_config config; /* npes is 0 until it has been chosen */
    char **command;            /* the program and its arguments */
    char *program_path;
    const char *directory;
    int stdin_pe, gdb_pe; /* -1 for none */
    struct mode mode;
    const char *network;
    char *free_costs;            /* the keys that the network's file leaves out, or NULL */
    struct named_file inputs[8]; /* that options read */
    size_t input_count;
    bool names_hosts;
    /* Any job is then kept off the user's files, and --check-json does not imply --check. A search
     * takes --chaos, leaves the closing words to its caller, and lists the calls that were made. */
    bool is_for_oshverify;
    const char *input_copy; /* where it wants standard input kept, once a run has read that */
    /* If not NULL, a search compares what its runs print and write. The schedules of two that
     * differ go to files whose names start so. */
    const char *comparison;
    const char *progress_heading; /* if not NULL, a search shows its progress on this descriptor */
    int progress_terminal;
    int only_output;       /* if not 0, the descriptor that takes all that the PEs print */
    const int *pe_outputs; /* if not NULL, those that take each PE's standard output instead */
    uint32_t stop_at;      /* the step of a replay at which gdb takes over, or 0 */
    int host_slots, pes_per_host, cores_per_host;
    uint64_t timeout;
    enum binding binding;
    bool reports_bindings, tags_output, prints_stats, prints_steps, prints_suppressions;
    const char *output_directory;
    struct named_file files[RESULT_FILES];
};

static inline bool options_want_timeline(const struct options *options)
{
    return options->files[TRACE_FILE].name || options->files[REPORT_FILE].name;
}

/* Whether --json is to hold findings and a verdict. */
static inline bool options_want_findings(const struct options *options)
{
    return options->config.tools & SOLO_TOOL_CHECK || options->mode.kind == MODE_SEARCH ||
           options->mode.kind == MODE_REPLAY || options->mode.kind == MODE_REPEAT;
}

/* How many hosts a prediction for this many PEs has. */
static inline int options_hosts_for(const struct options *options, int npes)
{
    if (options->pes_per_host) return (npes + options->pes_per_host - 1) / options->pes_per_host;
    return options->names_hosts && options->config.hosts < npes ? options->config.hosts : npes;
}
