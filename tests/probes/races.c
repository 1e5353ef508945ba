/* Stands in for the detector's report, which would give each pair of lines only once. */
#include "observe/race/records.h"
#include "probes.h"

long shmemx_races_found;

/* The oracle's flags are updated by signals and by ordinary atomics alike. */
void __wrap_solo_report_race(const struct solo_touch *touch, const struct solo_record *earlier)
{
    shmemx_races_found += !(touch->record.kind & earlier->kind & SOLO_IS_ATOMIC);
}
