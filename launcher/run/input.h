/* Gives every run of a series or a search the same standard input.
 *
 * Ours may never end, or may be meant for the next command in a script. So it is taken only as far
 * as some run has read it, and kept in a spool for the runs that follow. */
#pragma once

#include "common.h"

/* One run's input, for runs that follow each other. */
struct input_feed {
    int fd;
    pid_t feeder; /* 0 if none was needed */
};
struct input_feed input_feed_start(void);
/* Call when the run has ended. */
void input_feed_stop(struct input_feed feed);

/* Keeps the spool in this file, where later searches find it. It exists only once it is whole. */
void input_share(const char *path);

/* For runs side by side. Until the input has been spooled, each gets a probe, which only shows
 * whether it reads. These return a descriptor with a position of its own. */
int input_open(bool *is_probe);
int input_open_for_last_run(void);
/* After runs that followed each other. Returns -1 if nothing was kept. */
int input_open_as_far_as_read(void);
bool input_probe_was_read(int fd);
/* Returns false if the input has not ended by the deadline. */
bool input_spool_all(uint64_t deadline);
