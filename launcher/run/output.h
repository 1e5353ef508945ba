/* Merges the PEs' output into the launcher's, line by line. */
#pragma once

#include "options/options.h"

void output_open(const struct options *options);
/* Makes a PE's stdout and stderr, which may be one descriptor. Returns 0 or -errno. */
int output_connect(int pe, int fds[2]);
/* Call once the loop is open. */
void output_start(void);
/* Call after each turn of the loop. Returns when it next needs a call. */
uint64_t output_advance(void);

/* Adds whole lines of the launcher's own to stderr, after what the PEs have printed so far. */
void output_say(const char *lines);
SOLO_PRINTF(1) void output_note(const char *format, ...);

/* The PEs have ended. Whatever still holds one of their pipes gets a moment to finish. */
void output_wind_up(void);
bool output_is_finished(void);
struct output_failure {
    int error; /* from the first write that failed, or 0 */
    const char *destination;
};
struct output_failure output_failure(void);
/* How long output has been waiting for a reader that takes nothing. */
uint64_t output_stalled_for(void);
