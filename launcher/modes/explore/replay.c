/* The launcher's side of a run that follows a schedule. */
#include "modes/explore/replay.h"

#include "diagnose/sources.h"
#include "run/output.h"

#include <stdlib.h>
#include <string.h>

static struct schedule *script;
static struct solo_stage *stage;
static bool has_diverged;

void replay_choose(struct schedule *schedule) { script = schedule; }

void replay_open(struct solo_job *job)
{
    if (solo_config.scheduling) stage = solo_job_stage(job);
    if (!script) return;
    stage->plan = (struct solo_plan){.script_length = script->length};
    memcpy(stage->script, script->steps, script->length * sizeof *script->steps);
}

void replay_note_end(int pe)
{
    if (stage) stage->players[pe].has_ended = true;
}

static void explain_divergence(const char *instead, solo_site site)
{
    uint32_t position = stage->run.script_position % script->length;
    const struct solo_step *wanted = &script->steps[position];
    struct source source = source_of(site);
    char *location = source_location(&source);
    output_note("error: the program left its schedule at step %u of %u, where PE %d %s: %s%s%s",
                position + 1, script->length, wanted->pe,
                schedule_step_text(script->routine_names, wanted).text, instead,
                *location ? ", at " : "", location);
    output_note("the program or its input has changed, or it is not deterministic by itself, as "
                "when it depends on a clock");
    free(location);
    has_diverged = true;
}

bool replay_has_diverged(void)
{
    if (!script || !script->length || has_diverged || stage->run.ending != SOLO_DIVERGED)
        return false;
    struct solo_step found = stage->run.unexpected;
    const struct solo_step *wanted = &script->steps[stage->run.script_position % script->length];
    explain_divergence(found.routine == wanted->routine &&
                               found.footprint.pe == wanted->footprint.pe
                           ? "it cannot go on yet"
                           : solo_phrase("its next step is one that %.100s",
                                         schedule_step_text(stage->routine_names, &found).text)
                                 .text,
                       found.site);
    return true;
}

static void tell_story(void)
{
    enum { MOST_LINES = 40 };
    uint64_t count = stage->run.story_count, first = count - solo_min(count, MOST_LINES);
    if (!count) return;
    output_note("the steps that led here%s:",
                first ? solo_phrase(", after %lu earlier ones", first).text : "");
    for (uint64_t i = first; i < count; i++) {
        const struct solo_story_line *told = &stage->story[i % SOLO_STORY_LINES];
        struct source source = source_of(told->site);
        char *location = source_location(&source),
             *line = format_text("  PE %d %.*s%s%s\n", told->pe, SOLO_FIELD_TEXT(told->text),
                                 *location ? " at " : "", location);
        output_say(line);
        free(line);
        free(location);
    }
}

int replay_conclude(int status)
{
    if (!script) return status;
    if (replay_has_diverged() || has_diverged) return SOLO_STATUS_MISTAKE;
    if (!status && stage->run.script_position < script->length) {
        explain_divergence("the job has ended", 0);
        return SOLO_STATUS_MISTAKE;
    }
    if (status) tell_story();
    if (status != script->status)
        output_note("this schedule ended with status %d when it was recorded, and now with %d",
                    script->status, status);
    return status;
}
