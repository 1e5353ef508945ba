/* What a run in virtual time predicts. */
#include "profile/prediction.h"

#include "run/output.h"

static struct prediction *collected;

void prediction_collect_in(struct prediction *place) { collected = place; }

void prediction_conclude(struct solo_job *job, const char *network, int status)
{
    if (solo_config.scheduling != SOLO_TIMING) return;
    const struct solo_stage *stage = solo_job_stage(job);
    if (!stage->epoch) {
        output_note("there is no prediction, since not every PE got through shmem_init");
        return;
    }
    struct prediction prediction = {solo_stage_duration(stage)};
    uint64_t *spent = prediction.spent;
    for (int use = 0; use < SOLO_WAITING; use++) {
        double sum = 0;
        for (int pe = 0; pe < solo_config.npes; pe++) sum += stage->players[pe].spent[use];
        spent[use] = sum > 0 && sum < (double)INT64_MAX ? (uint64_t)(sum / solo_config.npes) : 0;
    }
    /* A PE that has ended waits for the rest. */
    spent[SOLO_WAITING] =
        prediction.duration -
        solo_min(spent[SOLO_COMPUTING] + spent[SOLO_COMMUNICATING], prediction.duration);
    if (collected) *collected = prediction;
    else
        output_note("predicted time on %s%s: %s (%s computing, %s communicating, %s waiting)",
                    network, status ? ", until the job failed" : "",
                    solo_time_text(prediction.duration).text,
                    solo_time_text(spent[SOLO_COMPUTING]).text,
                    solo_time_text(spent[SOLO_COMMUNICATING]).text,
                    solo_time_text(spent[SOLO_WAITING]).text);
}
