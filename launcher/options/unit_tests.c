/* Passes options on to the jobs of ShmemTests. */
#include "options/unit_tests.h"

#include <stdlib.h>
#include <string.h>

#define VARIABLE "SOLOSHMEM_TEST_OPTIONS"

/* These describe one job, and a test binary runs many. */
static const char *option_for_one_job(const struct options *options)
{
    for (size_t i = 0; i < RESULT_FILES; i++)
        if (options->files[i].name) return options->files[i].option;
    return options->prints_stats ? "--stats" : options->gdb_pe >= 0 ? "--gdb" : NULL;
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
    if (config->hosts > 1) fprintf(out, "--nodes=%d ", config->hosts);
    if (config->heap_bytes) fprintf(out, "--heap=%zu ", config->heap_bytes);
    if (!config->detects_deadlock) fputs("--no-deadlock-detection ", out);
    fclose(out);
    if (length) setenv(VARIABLE, words, 1);
    else unsetenv(VARIABLE);
    free(words);
}

char **unit_tests_inherited_options(void)
{
    static char *words[16], text[1024];
    char *rest;
    if (!getenv("SOLOSHMEM_TEST") || !getenv(VARIABLE)) return words;
    snprintf(text, sizeof text, "%s", getenv(VARIABLE));
    for (size_t i = 0; i + 1 < SOLO_COUNT(words); i++)
        words[i] = strtok_r(i ? NULL : text, " ", &rest);
    if (*text == '!')
        quit(STATUS_USAGE, "%s does not work on a ShmemTest binary, whose tests are separate jobs",
             text + 1);
    return words;
}
