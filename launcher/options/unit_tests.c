/* Passes options on to the jobs of ShmemTests. */
#include "options/unit_tests.h"

#include <stdlib.h>
#include <string.h>

/* These describe one job, and a test binary runs many. */
static const char *option_for_one_job(const struct options *options)
{
    for (size_t i = 0; i < RESULT_FILES; i++)
        if (options->files[i].name && i != SCHEDULE_FILE) return options->files[i].option;
    if (options->network) return "--network";
    return options->mode.kind == MODE_REPLAY ? "--replay"
           : options->prints_stats           ? "--stats"
           : options->config.debugging       ? "--gdb"
                                             : NULL;
}

static void put_search(FILE *out, const struct options *options)
{
    const struct search_request *search = &options->mode.search;
    if (search->how != EXPLORE_RANDOMLY)
        fprintf(out, "--explore=%s ", search->how == EXPLORE_ALL ? "all" : "unreduced");
    else if (search->schedules) fprintf(out, "--explore=%lu ", search->schedules);
    if (search->time) fprintf(out, "--explore-time=%lums ", search->time / SOLO_MS + 1);
    if (search->seed) fprintf(out, "--seed=%lu ", search->seed);
}

void unit_tests_pass_on(const struct options *options)
{
    const struct solo_config *config = &options->config;
    char *words;
    size_t length;
    FILE *out = open_memstream(&words, &length);
    if (option_for_one_job(options)) fprintf(out, "!%s ", option_for_one_job(options));
    if (config->tools & SOLO_TOOL_CHECK)
        fputs(config->tools & SOLO_TOOL_STRICT ? "--check=strict " : "--check ", out);
    if (config->tools & SOLO_TOOL_RACES) fputs("--races ", out);
    if (config->tools & SOLO_TOOL_CHAOS) fprintf(out, "--chaos=%lu ", config->chaos_seed);
    if (options->mode.kind == MODE_SEARCH) put_search(out, options);
    if (config->hosts > 1) fprintf(out, "--nodes=%d ", config->hosts);
    if (config->heap_bytes) fprintf(out, "--heap=%zu ", config->heap_bytes);
    if (!config->detects_deadlock) fputs("--no-deadlock-detection ", out);
    fclose(out);
    if (length) setenv(UNIT_TESTS_OPTIONS, words, 1);
    else unsetenv(UNIT_TESTS_OPTIONS);
    free(words);
}

const char *unit_tests_name(void) { return getenv("SOLOSHMEM_TEST"); }

bool unit_tests_are_in(const char *program)
{
    return !unit_tests_name() && file_contains(program, "SOLOSHMEM_TEST=");
}

char **unit_tests_inherited_options(void)
{
    static char *words[16], text[1024];
    char *rest;
    if (!unit_tests_name() || !getenv(UNIT_TESTS_OPTIONS)) return words;
    snprintf(text, sizeof text, "%s", getenv(UNIT_TESTS_OPTIONS));
    for (size_t i = 0; i + 1 < SOLO_COUNT(words); i++)
        words[i] = strtok_r(i ? NULL : text, " ", &rest);
    if (*text == '!')
        quit(STATUS_USAGE, "%s does not work on a ShmemTest binary, whose tests are separate jobs",
             words[0] + 1);
    return words;
}
