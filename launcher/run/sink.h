/* The launcher's stdout or stderr, behind a buffer, so that a slow reader never stalls the loop. */
#pragma once

#include "run/loop.h"

struct sink {
    struct watch watch; /* first, so that a watch leads back to its sink */
    bool is_file, is_terminal;
    int error; /* from the write that broke it; after that, it discards */
    char *bytes;
    size_t start, end, capacity;
    uint64_t last_progress;
};

void sink_open(struct sink *sink, int fd);
void sink_add(struct sink *sink, const char *bytes, size_t count);
/* Writes what it can now, and leaves the rest to the loop. */
void sink_flush(struct sink *sink);
SOLO_INLINE size_t sink_backlog(const struct sink *sink) { return sink->end - sink->start; }
