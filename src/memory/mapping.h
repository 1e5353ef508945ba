/* Divides the job's file among the PEs, and maps it. The steps come in this order. */
#pragma once

#include <stddef.h>

/* Moves this PE's globals into the file. It may be called early, and then again. */
void solo_mapping_share_globals(void);
/* Each PE says what it needs. */
void solo_mapping_propose(void);
/* One PE lays the file out, once all have proposed. The tools say what they need of a budget. */
void solo_mapping_lay_out(size_t (*tool_bytes)(size_t budget));
void solo_mapping_map(void);
