/* oshrun's command line. */
#pragma once

#include "common.h"

enum binding { BIND_DEFAULT, BIND_NONE, BIND_CORE, BIND_CACHE, BIND_NUMA };

enum result_file { FINDINGS_FILE, TRACE_FILE, REPORT_FILE, SCHEDULE_FILE, RESULT_FILES };
enum exploration { EXPLORE_NOT, EXPLORE_RANDOMLY, EXPLORE_ALL, EXPLORE_UNREDUCED };
struct named_file {
    const char *option, *name; /* NULL if it is not wanted */
};

struct options {
    struct solo_config config; /* npes is 0 until it has been chosen */
    char **command;            /* the program and its arguments */
    char *program_path;
    const char *directory;
    int stdin_pe, gdb_pe; /* -1 for none */
    int repeats;          /* 0 without --repeat */
    enum exploration exploration;
    uint64_t schedules, search_time;
    const char *replay, *network;
    int scale[64];
    size_t scale_count;
    bool names_hosts;
    int only_output; /* if not 0, the descriptor that takes all that the PEs print */
    int host_slots, pes_per_host;
    uint64_t timeout;
    enum binding binding;
    bool reports_bindings, tags_output, prints_stats;
    const char *output_directory;
    struct named_file files[RESULT_FILES];
};

/* These exit on a usage error, and after --help or --version. */
void options_parse(struct options *options, char **arguments);
/* Checks what depends on the number of PEs. */
void options_validate(const struct options *options);
bool options_want_timeline(const struct options *options);
/* The command line that repeats one run of a --repeat, quoted for a shell. */
char *options_command_for_seed(char **arguments, const struct options *options);
/* The same for the schedule that a search has written. */
char *options_command_for_replay(char **arguments, const struct options *options);
