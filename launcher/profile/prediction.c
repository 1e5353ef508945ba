/* What a run in virtual time predicts. */
#include "profile/prediction.h"

struct prediction prediction_make(struct solo_job *job)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    if (scheduler->run.arrived < solo_config.npes) return (struct prediction){0};
    struct prediction prediction = {solo_scheduler_duration(scheduler)};
    uint64_t *spent = prediction.spent;
    for (int use = 0; use < SOLO_WAITING; use++) {
        double sum = 0;
        for (int pe = 0; pe < solo_config.npes; pe++)
            sum += solo_scheduler_actor(scheduler, pe, 0)->spent[use];
        spent[use] = sum > 0 && sum < (double)INT64_MAX ? (uint64_t)(sum / solo_config.npes) : 0;
    }
    /* A PE that has ended waits for the rest. */
    spent[SOLO_WAITING] =
        prediction.duration -
        solo_min(spent[SOLO_COMPUTING] + spent[SOLO_COMMUNICATING], prediction.duration);
    return prediction;
}

char *prediction_caveat(const struct options *options)
{
    if (!options->free_costs) return format_text("%s", "");
    return format_text("note: %s leaves some costs out, and they were taken as zero: %s\n",
                       options->network, options->free_costs);
}

char *prediction_text(const struct prediction *prediction, const struct options *options,
                      int status)
{
    if (!prediction->duration)
        return format_text(
            "oshrun: there is no prediction, since not every PE got through shmem_init\n");
    return format_text(
        "oshrun: predicted time on %s%s: %s (%s computing, %s communicating, %s waiting)\n",
        options->network, status ? ", until the job failed" : "",
        solo_time_text(prediction->duration).text,
        solo_time_text(prediction->spent[SOLO_COMPUTING]).text,
        solo_time_text(prediction->spent[SOLO_COMMUNICATING]).text,
        solo_time_text(prediction->spent[SOLO_WAITING]).text);
}
