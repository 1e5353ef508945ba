/* Measures the CPU time that the program uses between calls. */
#pragma once

#include "base/platform.h"

void solo_stopwatch_open(void);
void solo_stopwatch_start(void);
/* Nanoseconds since the start, less the cost of measuring. */
double solo_stopwatch_read(void);
