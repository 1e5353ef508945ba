/* What every part of the launcher needs: its exit statuses, and memory that does not run out. */
#pragma once

#include "job/job.h"
#include "model/verdict.h"

enum {
    STATUS_FAILURE = 1,
    STATUS_USAGE = 2,
    STATUS_TIMEOUT = 124,
    STATUS_NOT_EXECUTABLE = 126,
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNAL_BASE = 128,
};

/* Prints "oshrun: error: ..." and exits. The lifeline then ends any PEs. */
SOLO_PRINTF(2) _Noreturn void quit(int status, const char *format, ...);

void *allocate_zeroed(size_t count, size_t size);
void *resize_array(void *array, size_t count, size_t size);
SOLO_PRINTF(1) char *format_text(const char *format, ...);

/* Blocks until all is written. Returns 0 or an error number. */
int write_whole(int fd, const char *bytes, size_t count);

/* Zeroed, and shared with the children that are forked later. */
void *allocate_shared(size_t bytes);
bool file_contains(const char *path, const char *text);

struct pe_set {
    uint64_t words[SOLO_MAX_PES / 64];
    int count;
};

bool pe_set_has(const struct pe_set *set, int pe);
void pe_set_add(struct pe_set *set, int pe);
/* "PE 3", or "PEs 0-2, 5". */
struct solo_phrase pe_set_text(const struct pe_set *set);
