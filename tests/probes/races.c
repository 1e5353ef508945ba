/* Stands in for the detector's report, which would give each pair of lines only once. */
#include "probes.h"

long shmemx_races_found;

void __wrap_solo_report_race(void) { shmemx_races_found++; }
