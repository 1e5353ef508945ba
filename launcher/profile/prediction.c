/* What a run in virtual time predicts. */
#include "profile/prediction.h"

#include "diagnose/sources.h"

#include <stdlib.h>

static uint64_t whole(double ns) { return ns > 0 && ns < (double)INT64_MAX ? (uint64_t)ns : 0; }

/* If some PEs have marked a region, the others do not count. */
struct prediction prediction_make(struct solo_job *job)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    if (scheduler->run.arrived < solo_config.npes) return (struct prediction){0};
    struct prediction prediction = {.has_sampled_waits = scheduler->run.has_sampled_waits,
                                    .reads_cycle_counter = scheduler->run.reads_cycle_counter,
                                    .is_instrumented = scheduler->run.is_instrumented};
    double sums[SOLO_TIME_USES] = {0}, longest = 1, count = 0;
    for (int pe = 0; pe < solo_config.npes; pe++)
        prediction.is_of_region |= scheduler->pes[pe].region.is_marked;
    for (int pe = 0; pe < solo_config.npes; pe++) {
        if (prediction.is_of_region && !scheduler->pes[pe].region.is_marked) continue;
        double total = 0;
        for (enum solo_time_use use = 0; use < SOLO_TIME_USES; use++) {
            double time = solo_region_time(scheduler, pe, use);
            sums[use] += time;
            total += time;
        }
        longest = solo_most(longest, total);
        count++;
    }
    prediction.duration =
        prediction.is_of_region ? whole(longest) : solo_scheduler_duration(scheduler);
    uint64_t *spent = prediction.spent;
    spent[SOLO_COMPUTING] = whole(sums[SOLO_COMPUTING] / count);
    spent[SOLO_COMMUNICATING] = whole(sums[SOLO_COMMUNICATING] / count);
    /* A PE that has ended waits for the rest. */
    spent[SOLO_WAITING] =
        prediction.duration -
        solo_min(spent[SOLO_COMPUTING] + spent[SOLO_COMMUNICATING], prediction.duration);
    return prediction;
}

uint64_t prediction_waiting_of(const struct prediction *prediction, struct solo_job *job, int pe)
{
    struct solo_scheduler *scheduler = solo_job_scheduler(job);
    if (prediction->is_of_region && !scheduler->pes[pe].region.is_marked) return 0;
    return whole((double)prediction->duration - solo_region_time(scheduler, pe, SOLO_COMPUTING) -
                 solo_region_time(scheduler, pe, SOLO_COMMUNICATING));
}

json_t *prediction_notes(const struct prediction *prediction, const struct options *options)
{
    json_t *notes = json_array();
    if (options->free_costs) {
        char *text = format_text("%s leaves some costs out, and they were taken as zero: %s",
                                 options->network, options->free_costs);
        json_array_append_new(notes, json_user_text(text));
        free(text);
    }
    if (prediction->is_instrumented)
        json_array_append_new(
            notes, json_string("the program was built with --races, so its computing times are "
                               "far too long. For a prediction, build it without."));
    if (prediction->has_sampled_waits)
        json_array_append_new(
            notes, json_string("the program waits in loops of plain loads. We found them by "
                               "sampling, so the work just before each wait is an estimate."));
    if (prediction->reads_cycle_counter)
        json_array_append_new(
            notes,
            json_string(
                "the program has code that reads the processor's cycle counter. That clock "
                "is not virtual, so times taken from it mean nothing here: use clock_gettime."));
    return notes;
}

char *prediction_caveat(const struct prediction *prediction, const struct options *options)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    json_t *notes = prediction_notes(prediction, options);
    for (size_t i = 0; i < json_array_size(notes); i++)
        fprintf(out, "note: %s\n", json_string_value(json_array_get(notes, i)));
    json_decref(notes);
    fclose(out);
    return text;
}

char *prediction_text(const struct prediction *prediction, const struct options *options,
                      int status)
{
    if (!prediction->duration)
        return format_text(
            "oshrun: there is no prediction, since not every PE got through shmem_init\n");
    return format_text(
        "oshrun: predicted time on %s%s%s: %s (%s computing, %s communicating, %s waiting)\n",
        options->network,
        prediction->is_of_region ? ", for the region that shmem_pcontrol marks" : "",
        status ? ", until the job failed" : "", solo_time_text(prediction->duration).text,
        solo_time_text(prediction->spent[SOLO_COMPUTING]).text,
        solo_time_text(prediction->spent[SOLO_COMMUNICATING]).text,
        solo_time_text(prediction->spent[SOLO_WAITING]).text);
}

json_t *prediction_as_json(const struct prediction *prediction, const struct options *options)
{
    if (!prediction->duration) return NULL;
    return json_pack("{so si si sb sI sI sI sI so}", "network", json_user_text(options->network),
                     "pes", options->config.npes, "hosts", options->config.hosts, "is_region",
                     prediction->is_of_region, "ns", (json_int_t)prediction->duration,
                     "computing_ns", (json_int_t)prediction->spent[SOLO_COMPUTING],
                     "communicating_ns", (json_int_t)prediction->spent[SOLO_COMMUNICATING],
                     "waiting_ns", (json_int_t)prediction->spent[SOLO_WAITING], "notes",
                     prediction_notes(prediction, options));
}
