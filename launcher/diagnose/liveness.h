/* Which registers hold nothing that the program will use. */
#pragma once

#include "common.h"

/* For the call at this site: a bit for each register of solo_frame_state that every path from its
 * return writes before it reads. Whatever is in doubt counts as live. */
uint32_t liveness_dead_registers(solo_site site);
