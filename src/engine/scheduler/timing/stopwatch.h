/* Measures the CPU time that the program uses between calls. */
#pragma once

#include "base/platform.h"

void solo_stopwatch_open(void);
/* After a switch the caches are cold, which is our doing and not the program's. */
void solo_stopwatch_start(bool is_after_switch);
/* Nanoseconds since the start, less the cost of measuring. */
double solo_stopwatch_read(void);
