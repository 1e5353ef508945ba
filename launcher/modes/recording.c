/* Describes a job to oshverify, which verifies it once the project's tests have ended. */
#include "modes/recording.h"

#include "base/socket.h"
#include "job/announcing.h"
#include "job/rendezvous.h"
#include "options/unit_tests.h"
#include "run/input.h"
#include "run/series.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A binary of ShmemTests starts a job for each. What any other PE starts is part of its job. */
bool recording_is_wanted(const struct options *options)
{
    return getenv(SOLO_RECORDER_VARIABLE) && (unit_tests_name() || !getenv(SOLO_JOB_VARIABLE)) &&
           !unit_tests_are_in(options->program_path);
}

/* A letter says what each word is. */
static void put_word(FILE *out, char kind, const char *word)
{
    fprintf(out, "%c%s%c", kind, word, 0);
}

static void put_path(FILE *out, char kind, const char *prefix, const char *path)
{
    char *real = realpath(path, NULL), *word = format_text("%s%s", prefix, real ? real : path);
    put_word(out, kind, word);
    free(word);
    free(real);
}

/* Of the options, only those that are the job's own, and do not choose a tool. */
static FILE *describe(const struct options *options)
{
    const struct solo_config *config = &options->config;
    FILE *out = fdopen(memfd_create("job", MFD_CLOEXEC), "w");
    if (!out) quit(STATUS_FAILURE, "cannot describe the job to oshverify: %s", strerror(errno));
    put_word(out, 'n', solo_phrase("%d", config->npes).text);
    put_path(out, 'd', "", options->directory ? options->directory : ".");
    /* Python finds its environment by the link that it was started through. */
    if (*options->program_path == '/' && strncmp(options->program_path, "/proc/", 6) != 0)
        put_word(out, 'p', options->program_path);
    else put_path(out, 'p', "", options->program_path);
    for (char **word = options->command + 1; *word; word++) put_word(out, 'a', *word);
    for (char **variable = environ; *variable; variable++) put_word(out, 'v', *variable);
    if (config->heap_bytes) put_word(out, 'o', solo_phrase("--heap=%zu", config->heap_bytes).text);
    if (config->tools & SOLO_TOOL_STRICT) put_word(out, 'o', "--check=strict");
    if (options->stdin_pe)
        put_word(out, 'o',
                 options->stdin_pe < 0 ? "--stdin=none"
                                       : solo_phrase("--stdin=%d", options->stdin_pe).text);
    for (size_t i = 0; i < options->input_count; i++)
        if (strcmp(options->inputs[i].option, "--suppress") == 0)
            put_path(out, 'o', "--suppress=", options->inputs[i].name);
    fflush(out);
    return out;
}

/* The answer is "skip", or else "run" or "forgive" with a limit in seconds. */
int recording_run(struct options *options, const struct place *places)
{
    struct solo_phrase answer;
    FILE *description = describe(options);
    int channel = solo_announce_job("oshrun", fileno(description), &answer);
    fclose(description);
    if (channel < 0) quit(STATUS_FAILURE, "cannot reach oshverify: %s", strerror(-channel));
    const char *limit = strchr(answer.text, ' ');
    if (!limit || !solo_time_parse(limit + 1, &options->timeout)) return 0;
    options->mode = (struct mode){MODE_ONCE};
    if (!options->network) options->config.scheduling = SOLO_UNSCHEDULED;
    struct solo_verdict verdict = series_run((struct job_plan){options, places}).verdict;
    struct solo_phrase status = solo_phrase("%d", verdict.failure);
    solo_socket_send(channel, status.text, strlen(status.text), input_open_as_far_as_read(), 0);
    /* The test must not go on before oshverify has seen what this job used. */
    solo_socket_receive(channel, &status, 1, &(struct solo_envelope){0}, 0);
    return *answer.text == 'f' ? 0 : solo_verdict_status(&verdict);
}
