/* Passes options on to the jobs of ShmemTests. */
#include "options/unit_tests.h"
#include "base/process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* These describe one job, and a test binary runs many. */
static const char *option_for_one_job(const struct options *options)
{
    for (size_t i = 0; i < RESULT_FILES; i++)
        if (options->files[i].name && i != SCHEDULE_FILE && i != FINDINGS_FILE &&
            (i != FIGURES_FILE || !options_want_findings(options)))
            return options->files[i].option;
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

#define FINDINGS_VARIABLE "SOLOSHMEM_TEST_FINDINGS"
#define SUPPRESSIONS_VARIABLE "SOLOSHMEM_TEST_SUPPRESSIONS"

static int shared_findings = -1;

/* Names of files may have spaces, so they do not go among the options. */
static void pass_files_on(const struct options *options)
{
    if (unit_tests_name()) return;
    if ((options->files[FINDINGS_FILE].name || options->files[FIGURES_FILE].name) &&
        (shared_findings = memfd_create("findings", MFD_CLOEXEC)) >= 0)
        setenv(FINDINGS_VARIABLE,
               solo_phrase("/proc/%d/fd/%d", solo_own_pid(), shared_findings).text, 1);
    unsetenv(SUPPRESSIONS_VARIABLE);
    for (const struct named_file *input = options->inputs;
         input < options->inputs + options->input_count; input++) {
        char *path = strcmp(input->option, "--suppress") == 0 ? realpath(input->name, NULL) : NULL;
        const char *earlier = getenv(SUPPRESSIONS_VARIABLE);
        char *list = format_text("%s%s\n", earlier ? earlier : "", path ? path : "");
        if (path) setenv(SUPPRESSIONS_VARIABLE, list, 1);
        free(list);
        free(path);
    }
}

void unit_tests_settle_count(struct options *options)
{
    if (options->config.npes == 1 || !unit_tests_are_in(options->program_path)) return;
    if (options->config.npes)
        quit(STATUS_USAGE,
             "each ShmemTest in %s has its own count of PEs, so -np %d cannot be obeyed: leave it "
             "out",
             *options->command, options->config.npes);
    options->config.npes = 1;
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
    if (options->prints_suppressions) fputs("--print-suppressions ", out);
    if (config->hosts > 1) fprintf(out, "--nodes=%d ", config->hosts);
    if (config->heap_bytes) fprintf(out, "--heap=%zu ", config->heap_bytes);
    if (!config->detects_deadlock) fputs("--no-deadlock-detection ", out);
    fclose(out);
    if (length) setenv(UNIT_TESTS_OPTIONS, words, 1);
    else unsetenv(UNIT_TESTS_OPTIONS);
    free(words);
    pass_files_on(options);
}

void unit_tests_share_findings(const json_t *findings)
{
    const char *path = unit_tests_name() ? getenv(FINDINGS_VARIABLE) : NULL;
    int fd = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    for (size_t i = 0; fd >= 0 && i < json_array_size(findings); i++) {
        json_t *finding = json_copy(json_array_get(findings, i));
        json_object_set_new(finding, "test", json_string(unit_tests_name()));
        /* In one write, since tests run side by side. */
        char *text = json_dumps(finding, JSON_COMPACT);
        if (text) write_whole(fd, text, strlen(text));
        free(text);
        json_decref(finding);
    }
    if (fd >= 0) close(fd);
}

void unit_tests_collect_findings(json_t *findings)
{
    if (shared_findings < 0) return;
    lseek(shared_findings, 0, SEEK_SET);
    for (json_t *finding; (finding = json_loadfd(shared_findings, JSON_DISABLE_EOF_CHECK, NULL));)
        json_array_append_new(findings, finding);
}

char *unit_tests_inherited_suppressions(void)
{
    static char *rest;
    if (!unit_tests_name() || !getenv(SUPPRESSIONS_VARIABLE)) return NULL;
    return strtok_r(rest ? NULL : format_text("%s", getenv(SUPPRESSIONS_VARIABLE)), "\n", &rest);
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
