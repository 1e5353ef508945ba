/* What the probed build of the library lets a test program see. */
#pragma once

#include "base/platform.h"

/* Calls that the counting tool has been shown, before and after they were carried out. */
extern SOLO_EXPORT long shmemx_calls_before, shmemx_calls_after;
/* Races that the detector has found in this PE, which are counted in place of being reported. */
extern SOLO_EXPORT long shmemx_races_found;
