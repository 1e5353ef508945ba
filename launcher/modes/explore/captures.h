/* Takes what the PEs of a search print. */
#pragma once

#include "options/options.h"

/* Of a longer output, only this much of the start and of the end is kept. */
enum { CAPTURE_HEAD = 512 << 10, CAPTURE_TAIL = 64 << 10 };

/* Sets the descriptors in the options. */
void captures_open(struct options *options);
/* Before a run. One that starts from a checkpoint keeps what was printed up to that. */
void captures_rewind(bool to_checkpoint);
void captures_note_checkpoint(void);
/* Call now and then during a run. */
void captures_bound(void);
/* The end of what the last run printed. Returns its length. */
size_t captures_tail(char *text, size_t capacity);
/* A PE's standard output, in a search that compares outputs. */
int captures_of_pe(int pe);
