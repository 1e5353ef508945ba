/* What the launcher and the PEs both do to the stage. */
#include "job/stage.h"

#include <string.h>

char *solo_stage_name(char (*names)[SOLO_NAME_BYTES], uint32_t routine)
{
    char *name = NULL;
    for (size_t i = 0; i < SOLO_ROUTINE_NAMES; i++) {
        name = names[(routine + i) % SOLO_ROUTINE_NAMES];
        name[SOLO_NAME_BYTES - 1] = '\0';
        if (!*name || solo_routine_hash(name) == routine) break;
    }
    return name;
}

void solo_stage_end(struct solo_stage *stage, enum solo_ending ending, int status)
{
    if (!atomic_compare_exchange_strong(&stage->run.ending, &(uint32_t){SOLO_GOING_ON}, ending))
        return;
    stage->run.status = status;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        stage->players[pe].has_baton = true;
        solo_futex_wake(&stage->players[pe].has_baton, SOLO_FUTEX_ALL);
    }
}

uint64_t solo_stage_duration(const struct solo_stage *stage)
{
    double longest = 1;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        const double *spent = stage->players[pe].spent,
                     all = spent[SOLO_COMPUTING] + spent[SOLO_COMMUNICATING] + spent[SOLO_WAITING];
        if (all > longest && all < (double)INT64_MAX) longest = all;
    }
    return (uint64_t)longest;
}
