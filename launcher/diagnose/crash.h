/* Reports a PE that a signal has killed, with the backtrace that it left. */
#pragma once

#include "common.h"

void crash_report(struct solo_job *job, int pe, int signal_number);
/* The stack that a PE has left, or 0 if none of it is the user's. */
solo_site crash_site(struct solo_job *job, int pe);
/* The fatal signal that a PE has recorded, or 0. */
int crash_signal(struct solo_job *job, int pe);
