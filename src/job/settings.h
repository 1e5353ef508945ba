/* The environment variables, and the settings of a job that they and oshrun's options make. */
#pragma once

#include "base/text.h"
#include "model/triplet.h"
#include "network/costs.h"

#include <stdio.h>

enum { SOLO_MAX_RACE_PES = 256 };

enum solo_tool_flag {
    SOLO_TOOL_CHECK = 1,
    SOLO_TOOL_STRICT = 2,
    SOLO_TOOL_RACES = 4,
    SOLO_TOOL_CHAOS = 8,
    SOLO_TOOL_TRACE = 16,
};

enum solo_scheduling {
    SOLO_UNSCHEDULED,
    SOLO_REPLAYING, /* one run, of a script */
    SOLO_SEARCHING, /* many runs, whose output is hidden */
    SOLO_TIMING,    /* in virtual time */
};

enum solo_debugging {
    SOLO_NO_DEBUGGER,
    SOLO_DEBUGGER_ON_ONE, /* from its start */
    SOLO_DEBUGGER_ON_ANY, /* it attaches to the first PE that goes wrong */
};

struct solo_config {
    struct solo_network network;
    enum solo_scheduling scheduling;
    enum solo_debugging debugging;
    int npes;
    int cpus;
    int cores; /* as cpus, unless hwloc is told to pretend to another machine */
    int hosts; /* how many machines the job pretends to span */
    bool spans_numa_nodes;
    bool detects_deadlock;
    bool profiles_callers;
    bool is_foreign; /* another launcher has started the PEs, and has their output and statuses */
    unsigned tools;
    size_t heap_bytes; /* per PE; 0 lets the job choose */
    uint64_t chaos_seed;
    uint64_t join_timeout;
    size_t race_bytes; /* 0 lets the job choose */
    uint64_t most_findings;
    uint64_t events_per_pe; /* the timeline's cap; 0 keeps totals alone */
};

/* Private to each process, and set once. */
extern SOLO_HIDDEN struct solo_config solo_config;

/* Under the scheduler one PE runs at a time. */
SOLO_INLINE bool solo_has_core_for_each_pe(void)
{
    return solo_config.npes <= solo_config.cores && solo_config.scheduling == SOLO_UNSCHEDULED;
}

enum solo_setting {
    SOLO_SETTING_VERSION,
    SOLO_SETTING_INFO,
    SOLO_SETTING_SYMMETRIC_SIZE,
    SOLO_SETTING_DEBUG,
    SOLO_SETTING_CHECK,
    SOLO_SETTING_RACES,
    SOLO_SETTING_CHAOS,
    SOLO_SETTING_JOIN_TIMEOUT,
    SOLO_SETTING_RACES_MEMORY,
    SOLO_SETTING_MAX_FINDINGS,
};

/* The variable's value, or that of its SMA_ twin, or NULL. */
const char *solo_setting_value(enum solo_setting setting);
void solo_settings_describe(FILE *out);

/* Each applies one value, and returns NULL or else what a valid value looks like. */
const char *solo_config_set_heap(struct solo_config *config, const char *size);
const char *solo_config_set_check(struct solo_config *config, const char *level);
const char *solo_seed_parse(const char *text, uint64_t *seed);
const char *solo_config_set_chaos(struct solo_config *config, const char *seed);

/* Gives the defaults, and applies every variable that is set, but for those with a bit in
 * `skipped`. Returns false after printing what is wrong with one. */
bool solo_config_read_environment(struct solo_config *config, unsigned skipped);
