/* Reports a PE that a signal has killed, with the backtrace that it left. */
#pragma once

#include "common.h"

void crash_report(struct solo_job *job, int pe, int signal_number);
