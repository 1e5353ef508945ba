/* Brings gdb to the fault, under --gdb. */
#pragma once

#include "options/options.h"

void debugging_open(struct solo_job *job, const struct options *options, const sigset_t *mask);
/* Attaches gdb to a PE that has asked for it, and lets that PE go on once gdb has ended. */
void debugging_attend(void);
/* Attaches gdb to a PE that is stuck. Does nothing for -1. */
void debugging_inspect(int pe);
void debugging_note_fatal_finding(int pe);
/* The other PEs are being killed, so the one under gdb would wait for good. */
void debugging_note_end(void);
