/* The processor's cycle counter is the one clock that cannot be made virtual. */
#pragma once

#include <stdbool.h>

/* Whether the executable has code that reads it. */
bool solo_program_reads_cycle_counter(void);
