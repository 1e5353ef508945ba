/* All that we know of the insides of glibc's streams. */
#pragma once

#include "base/platform.h"

/* Whether some thread is inside stdio on stdout, where a signal handler must not follow it. */
bool solo_stdout_is_busy(void);
/* A field of stdout that libc keeps up to date on each write once it is nonzero, and never uses. */
volatile unsigned short *solo_stdout_column(void);
/* Unlike fflush(NULL), passes over a stream that another thread holds, as one that awaits input. */
void solo_flush_idle_streams(void);
