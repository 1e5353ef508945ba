/* oshrun's command line. Every option may start with one dash or two, as Open MPI's may. */
#include "options/parsing.h"

#include "options/counts.h"
#include "options/hosts.h"
#include "options/modes.h"
#include "options/network.h"
#include "options/unit_tests.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum option {
    PES,
    TIMEOUT,
    HEAP,
    EXPORT,
    DIRECTORY,
    STDIN,
    TAG_OUTPUT,
    OUTPUT_DIRECTORY,
    BIND_TO,
    REPORT_BINDINGS,
    NO_DEADLOCK,
    CHECK,
    CHECK_JSON,
    RACES,
    SUPPRESS,
    PRINT_SUPPRESSIONS,
    CHAOS,
    REPEAT,
    EXPLORE,
    EXPLORE_TIME,
    SEED,
    SCHEDULE,
    STEPS,
    REPLAY,
    NODES,
    GDB,
    STOP_AT,
    STATS,
    NETWORK,
    SCALE,
    CORES,
    FIGURES,
    TRACE,
    REPORT,
    CALLERS,
    PER_HOST,
    HOST,
    HOSTFILE,
    VERSION,
    HELP,
    FOR_OSHVERIFY,
    LEAST_TIME,
    PROGRESS,
    COMPARE,
    IGNORED_FLAG,
    IGNORED_VALUE,
    IGNORED_PAIR,
    OPTIONS
};

static const struct option_entry {
    const char *names; /* between spaces */
    int values;
    const char *usage, *help, *heading;
} table[OPTIONS] = {
    [PES] = {" np n c ", 1, "-np N", "run N PEs, up to 4096 (default: one per core); also -n, -c",
             "Running"},
    [TIMEOUT] = {" timeout ", 1, "--timeout SECONDS", "show what each PE is doing, and exit 124"},
    [HEAP] = {" heap ", 1, "--heap SIZE", "symmetric heap per PE (default: physical memory)"},
    [EXPORT] = {" x ", 1, "-x VAR[=VALUE]", "set a variable for the PEs"},
    [DIRECTORY] = {" wdir wd ", 1, "--wdir DIR", "run the PEs in DIR"},
    [STDIN] = {" stdin ", 1, "--stdin PE|none", "who reads standard input (default: PE 0)"},
    [TAG_OUTPUT] = {" tag-output ", 0, "--tag-output", "start each line with [PE]"},
    [OUTPUT_DIRECTORY] = {" output-dir ", 1, "--output-dir DIR",
                          "write each PE's output to DIR/pe-N.log"},
    [BIND_TO] = {" bind-to ", 1, "--bind-to WHAT",
                 "none, core, l3cache or numa (default: to suit the machine)"},
    [REPORT_BINDINGS] = {" report-bindings ", 0, "--report-bindings", "show where each PE runs"},
    [NO_DEADLOCK] = {" no-deadlock-detection ", 0, "--no-deadlock-detection",
                     "let a deadlocked job hang"},
    [CHECK] = {" check ", 0, "--check[=strict]",
               "name mistakes and their lines; strict fails on warnings", "Finding mistakes"},
    [CHECK_JSON] = {" check-json ", 1, "--check-json FILE",
                    "check, and write only the findings as JSON"},
    [RACES] = {" races ", 0, "--races", "check, and find data races (best after oshcc --races)"},
    [SUPPRESS] = {" suppress suppressions ", 1, "--suppress FILE",
                  "leave out the findings that FILE lists"},
    [PRINT_SUPPRESSIONS] = {" print-suppressions ", 0, "--print-suppressions",
                            "print the entry of that file for each finding"},
    [CHAOS] = {" chaos ", 0, "--chaos[=SEED]", "delay and reorder all that the standard allows"},
    [REPEAT] = {" repeat ", 1, "--repeat N", "try N chaos seeds, and stop at the first failure"},
    [EXPLORE] = {" explore ", 0, "--explore[=N|all]",
                 "try N schedules (default: 1000), or all, and explain a failure"},
    [EXPLORE_TIME] = {" explore-time ", 1, "--explore-time SECONDS",
                      "end the search after this long"},
    [SEED] = {" seed ", 1, "--seed N|random", "the seed of --explore, --chaos or --repeat"},
    [STEPS] = {" steps ", 0, "--steps",
               "show every step of the failing run, and not only the cause"},
    [SCHEDULE] = {" schedule ", 1, "--schedule FILE",
                  "where a failing schedule goes (default: PROGRAM.schedule)"},
    [REPLAY] = {" replay ", 1, "--replay FILE", "follow a schedule that --explore has written"},
    [NODES] = {" nodes ", 1, "--nodes N", "pretend that the PEs are spread over N hosts"},
    [GDB] = {" gdb ", 1, "--gdb PE|any", "run one PE under gdb, or the first that goes wrong"},
    [STOP_AT] = {" stop-at ", 1, "--stop-at STEP",
                 "in a replay, start gdb at the step with this number"},
    [STATS] = {" stats ", 0, "--stats", "print calls, bytes and time at exit",
               "Seeing what it does"},
    [NETWORK] = {" network ", 1, "--network NAME|FILE",
                 "predict the time on a cluster; help lists the presets"},
    [SCALE] = {" scale ", 1, "--scale 2,4,...,256", "predict it for each count of PEs"},
    [CORES] = {" cores ", 1, "--cores N", "in a prediction, each host has only N cores"},
    [FIGURES] = {" json ", 1, "--json FILE",
                 "write the findings, statistics and prediction as JSON"},
    [TRACE] = {" trace ", 1, "--trace FILE.json", "write a timeline for Perfetto"},
    [REPORT] = {" report ", 1, "--report FILE.html",
                "write a page with a timeline, traffic and advice"},
    [CALLERS] = {" callers ", 0, "--callers",
                 "tell a helper's callers apart in those; alone, means --stats"},
    [PER_HOST] = {" N ppn npernode ", 1, "-N N",
                  "PEs per host; without --network all must fit on one; also -ppn",
                  "Other launchers' options"},
    [HOST] = {" H host hosts ", 1, "-H HOSTS", "accepted if it names only this machine"},
    [HOSTFILE] = {" hostfile machinefile f ", 1, "--hostfile FILE", "likewise"},
    [VERSION] = {" version V ", 0, "--version", "print the version", "About"},
    [HELP] = {" help h ", 0, "--help[=all]", "print the usual options, or all"},
    [FOR_OSHVERIFY] = {" for-oshverify ", 1},
    [LEAST_TIME] = {" least-time ", 1},
    [COMPARE] = {" compare ", 1},
    [PROGRESS] = {" progress ", 1},
    [IGNORED_FLAG] = {" oversubscribe allow-run-as-root use-hwthread-cpus ", 0},
    [IGNORED_VALUE] = {" map-by rank-by ", 1},
    [IGNORED_PAIR] = {" mca ", 2},
};

static void print_help(bool shows_all)
{
    static const bool is_usual[OPTIONS] = {
        [PES] = true,   [TIMEOUT] = true, [EXPORT] = true,  [CHECK] = true,
        [RACES] = true, [EXPLORE] = true, [REPLAY] = true,  [GDB] = true,
        [STATS] = true, [NETWORK] = true, [FIGURES] = true, [REPORT] = true};
    const char *heading = NULL;
    puts("Usage: oshrun [OPTION]... PROGRAM [ARGUMENT]...\nRun an OpenSHMEM program on this "
         "machine.");
    for (const struct option_entry *entry = table; entry->usage; entry++) {
        if (entry->heading) heading = entry->heading;
        if (!shows_all && !is_usual[entry - table]) continue;
        if (heading) printf("\n%s:\n", heading);
        heading = NULL;
        printf("  %-24s %s\n", entry->usage, entry->help);
    }
    if (!shows_all) {
        puts("\noshverify runs all the checks for you. oshrun --help=all lists the other options.");
        return;
    }
    puts("\n--oversubscribe, --allow-run-as-root, --map-by, --rank-by and --mca are "
         "ignored.\n\nVariables:");
    solo_settings_describe(stdout);
}

static void expect(const char *option, const char *value, const char *expected)
{
    if (expected) quit(STATUS_USAGE, "%s needs %s, not \"%s\"", option, expected, value);
}

static int number(const char *option, const char *value, int least, int most)
{
    char *end;
    long parsed = strtol(value, &end, 10);
    if (end == value || end[strspn(end, " \t\r\n")] || parsed < least || parsed > most)
        expect(option, value, solo_phrase("a whole number from %d to %d", least, most).text);
    return (int)parsed;
}

static uint64_t duration(const char *option, const char *value)
{
    uint64_t ns = 0;
    if (!solo_time_parse(value, &ns)) expect(option, value, "a time in seconds, such as 30 or 0.5");
    return ns;
}

/* For --help and --version. */
static _Noreturn void finish_printing(void)
{
    if (fflush(stdout) || ferror(stdout))
        quit(STATUS_FAILURE, "cannot write to standard output: %s", strerror(errno));
    exit(0);
}

static enum binding binding(const char *option, const char *value)
{
    /* Open MPI's qualifiers, such as core:overload-allowed, change nothing here. */
    struct solo_phrase word = solo_phrase(" %.*s ", (int)strcspn(value, ":"), value);
    if (strcasestr(" core hwthread ", word.text)) return BIND_CORE;
    if (strcasestr(" l3cache ", word.text)) return BIND_CACHE;
    if (strcasestr(" numa socket package ", word.text)) return BIND_NUMA;
    if (strcasecmp(value, "none") != 0) expect(option, value, "none, core, l3cache or numa");
    return BIND_NONE;
}

static void export_variable(const char *option, char *assignment)
{
    if (!*assignment || *assignment == '=') expect(option, assignment, "VAR or VAR=VALUE");
    if (strchr(assignment, '=')) putenv(assignment);
}

static void choose_exploration(struct wishes *wishes, const char *option, const char *value)
{
    struct search_request *search = &wishes->search;
    wishes->explores = true;
    search->how = strcasecmp(value, "all") == 0         ? EXPLORE_ALL
                  : strcasecmp(value, "unreduced") == 0 ? EXPLORE_UNREDUCED
                                                        : EXPLORE_RANDOMLY;
    if (search->how != EXPLORE_RANDOMLY || !*value) return;
    if (!isdigit((unsigned char)*value)) expect(option, value, "a number of schedules, or all");
    search->schedules = (uint64_t)number(option, value, 1, INT32_MAX);
}

static void note_input(struct options *options, const char *option, const char *name)
{
    if (options->input_count == SOLO_COUNT(options->inputs))
        quit(STATUS_USAGE, "options may name up to %zu files to read", SOLO_COUNT(options->inputs));
    options->inputs[options->input_count++] = (struct named_file){option, name};
}

static void choose_debugging(struct options *options, const char *option, const char *value)
{
    bool is_any = strcasecmp(value, "any") == 0 || strcasecmp(value, "first") == 0;
    if (!is_any && isalpha((unsigned char)*value)) expect(option, value, "a PE's number, or any");
    options->gdb_pe = is_any ? -1 : number(option, value, 0, SOLO_MAX_PES - 1);
    options->config.debugging = is_any ? SOLO_DEBUGGER_ON_ANY : SOLO_DEBUGGER_ON_ONE;
}

static void apply(struct options *options, struct wishes *wishes, enum option which,
                  const char *option, char *value)
{
    struct solo_config *config = &options->config;
    switch (which) {
    case PES: config->npes = number(option, value, 1, SOLO_MAX_PES); break;
    case TIMEOUT: options->timeout = duration(option, value); break;
    case HEAP: expect(option, value, solo_config_set_heap(config, value)); break;
    case DIRECTORY: options->directory = value; break;
    case STDIN:
        options->stdin_pe =
            strcmp(value, "none") == 0 ? -1 : number(option, value, 0, SOLO_MAX_PES - 1);
        break;
    case TAG_OUTPUT: options->tags_output = true; break;
    case OUTPUT_DIRECTORY: options->output_directory = value; break;
    case BIND_TO: options->binding = binding(option, value); break;
    case REPORT_BINDINGS: options->reports_bindings = true; break;
    case NO_DEADLOCK: config->detects_deadlock = false; break;
    case CHECK: expect(option, value, solo_config_set_check(config, *value ? value : "1")); break;
    case CHECK_JSON:
        options->files[FINDINGS_FILE] = (struct named_file){"--check-json", value};
        break;
    case RACES: config->tools |= SOLO_TOOL_RACES; break;
    case SUPPRESS: note_input(options, "--suppress", value); break;
    case PRINT_SUPPRESSIONS: options->prints_suppressions = true; break;
    case CHAOS:
        expect(option, value, solo_config_set_chaos(config, *value ? value : "random"));
        break;
    case REPEAT: wishes->repeats = number(option, value, 1, 1000000000); break;
    case EXPLORE: choose_exploration(wishes, option, value); break;
    case EXPLORE_TIME: wishes->search.time = duration(option, value); break;
    case SEED:
        expect(option, value, solo_seed_parse(value, &wishes->search.seed));
        wishes->names_seed = true;
        break;
    case FOR_OSHVERIFY:
        options->is_for_oshverify = true;
        options->input_copy = value;
        break;
    case LEAST_TIME: wishes->search.least_time = duration(option, value); break;
    case PROGRESS:
        options->progress_terminal = (int)strtol(value, &value, 10);
        fcntl(options->progress_terminal, F_SETFD, FD_CLOEXEC);
        options->progress_heading = value + (*value == ':');
        break;
    case COMPARE: options->comparison = value; break;
    case STOP_AT: options->stop_at = (uint32_t)number(option, value, 1, INT32_MAX); break;
    case STEPS: options->prints_steps = true; break;
    case SCHEDULE: options->files[SCHEDULE_FILE] = (struct named_file){"--schedule", value}; break;
    case REPLAY: note_input(options, "--replay", wishes->replay = value); break;
    case NODES:
        config->hosts = number(option, value, 1, SOLO_MAX_PES);
        options->names_hosts = true;
        break;
    case NETWORK:
        if (strcmp(value, "help") == 0) network_print_help(), finish_printing();
        note_input(options, "--network", options->network = value);
        break;
    case SCALE: expect(option, value, counts_parse(&wishes->scale, value)); break;
    case CORES: options->cores_per_host = number(option, value, 1, SOLO_MOST_CORES); break;
    case FIGURES: options->files[FIGURES_FILE] = (struct named_file){"--json", value}; break;
    case GDB: choose_debugging(options, option, value); break;
    case CALLERS: config->profiles_callers = true; break;
    case STATS: options->prints_stats = true; break;
    case TRACE: options->files[TRACE_FILE] = (struct named_file){"--trace", value}; break;
    case REPORT: options->files[REPORT_FILE] = (struct named_file){"--report", value}; break;
    case PER_HOST: options->pes_per_host = number(option, value, 1, SOLO_MAX_PES); break;
    case HOST: options->host_slots += hosts_count_slots(value); break;
    case HOSTFILE:
        options->host_slots += hosts_count_slots_in_file(value);
        note_input(options, "--hostfile", value);
        break;
    case VERSION: puts("oshrun (SoloSHMEM) " SOLO_VERSION ", OpenSHMEM 1.6"); finish_printing();
    case HELP:
        if (*value && strcasecmp(value, "all") != 0)
            expect(option, value, "the word all, or nothing");
        print_help(*value);
        finish_printing();
    default: break;
    }
}

struct parsed {
    enum option which;
    struct solo_phrase spelling;
    char *value;
    char **next;
};

static bool is_number(const char *word)
{
    return word && *word && !word[strspn(word, "0123456789")];
}

static struct parsed parse_one(char **words)
{
    char *name = words[0] + 1 + (words[0][1] == '-'), *end = name + strcspn(name, "=");
    /* -np4 and -n4. */
    if (*name == 'n' && is_number(name + 1 + (name[1] == 'p'))) end = name + 1 + (name[1] == 'p');
    struct parsed parsed = {0, solo_phrase("%.*s", (int)(end - words[0]), words[0]),
                            end + (*end == '='), words + 1};
    struct solo_phrase key = solo_phrase(" %.*s ", (int)(end - name), name);
    while (parsed.which < OPTIONS && !strstr(table[parsed.which].names, key.text)) parsed.which++;
    if (parsed.which == OPTIONS || strchr(parsed.spelling.text, ' '))
        quit(STATUS_USAGE, "unknown option %s: see oshrun --help=all", parsed.spelling.text);
    int values = table[parsed.which].values;
    if (*end && !values && parsed.which != CHECK && parsed.which != CHAOS &&
        parsed.which != EXPLORE && parsed.which != HELP)
        quit(STATUS_USAGE, "%s takes no value", parsed.spelling.text);
    if (!*end && *parsed.next &&
        (((parsed.which == CHAOS || parsed.which == EXPLORE) && is_number(*parsed.next)) ||
         ((parsed.which == EXPLORE || parsed.which == HELP) && strcmp(*parsed.next, "all") == 0) ||
         (parsed.which == CHECK && strcmp(*parsed.next, "strict") == 0)))
        values = 1;
    for (int taken = *end != '\0'; taken < values; taken++) {
        if (!*parsed.next)
            quit(STATUS_USAGE, "%s needs %s", parsed.spelling.text,
                 values == 1 ? "a value" : "two values");
        parsed.value = *parsed.next++;
    }
    return parsed;
}

static bool is_option(const char *word)
{
    return word && word[0] == '-' && word[1] && strcmp(word, "--") != 0;
}

/* Returns the first word that is no option. */
static char **apply_all(struct options *options, struct wishes *wishes, char **words,
                        bool are_inherited)
{
    while (is_option(*words)) {
        struct parsed parsed = parse_one(words);
        /* A test's own choice among these overrides that for its binary. */
        if (are_inherited && (parsed.which == EXPLORE || parsed.which == REPEAT)) {
            options->config.tools &= ~(unsigned)SOLO_TOOL_CHAOS;
            wishes->explores = false;
            wishes->search.time = 0;
        }
        apply(options, wishes, parsed.which, parsed.spelling.text, parsed.value);
        words = parsed.next;
    }
    return words;
}

/* Exports what -x sets. Returns the variables that options override, which are then not read. */
static unsigned settle_variables(struct options *options, char **words)
{
    static const unsigned variable_of[OPTIONS] = {[HEAP] = 1U << SOLO_SETTING_SYMMETRIC_SIZE,
                                                  [CHECK] = 1U << SOLO_SETTING_CHECK,
                                                  [RACES] = 1U << SOLO_SETTING_RACES,
                                                  [CHAOS] = 1U << SOLO_SETTING_CHAOS};
    unsigned overridden = 0;
    while (is_option(*words)) {
        struct parsed parsed = parse_one(words);
        if (parsed.which == EXPORT) export_variable(parsed.spelling.text, parsed.value);
        if (parsed.which == HELP || parsed.which == VERSION)
            apply(options, &(struct wishes){0}, parsed.which, parsed.spelling.text, parsed.value);
        overridden |= variable_of[parsed.which];
        words = parsed.next;
    }
    return overridden;
}

static void count_pes(struct options *options)
{
    int *npes = &options->config.npes;
    if (!*npes) *npes = options->pes_per_host;
    if (!*npes) *npes = options->host_slots < SOLO_MAX_PES ? options->host_slots : SOLO_MAX_PES;
    if (options->pes_per_host && !options->network && *npes > options->pes_per_host)
        quit(STATUS_USAGE,
             "%d PEs at %d per host need several hosts, and SoloSHMEM runs on one machine only: "
             "--nodes %d rehearses that here",
             *npes, options->pes_per_host,
             (*npes + options->pes_per_host - 1) / options->pes_per_host);
}

void options_parse(struct options *options, char **arguments)
{
    *options = (struct options){.gdb_pe = -1};
    const char *outer_test = unit_tests_name();
    unsigned overridden = settle_variables(options, arguments + 1);
    /* Each PE of that job could do the same, without end. */
    if (outer_test && unit_tests_name() != outer_test)
        quit(STATUS_USAGE, "a PE of the test %s has tried to start the test %s", outer_test,
             unit_tests_name());
    char **inherited = unit_tests_inherited_options();
    overridden |= settle_variables(options, inherited);
    if (!solo_config_read_environment(&options->config, overridden)) exit(STATUS_USAGE);
    struct wishes wishes = {0};
    char **words = apply_all(options, &wishes, arguments + 1, false);
    if (!wishes.replay) apply_all(options, &wishes, inherited, true);
    if (*inherited && options->config.hosts > options->config.npes)
        options->config.hosts = options->config.npes;
    options->command = words + (*words && strcmp(*words, "--") == 0);
    if (!*options->command)
        quit(STATUS_USAGE, "no program to run: try oshrun -np 4 ./program, or oshrun --help");
    for (words = options->command + 1; *words && words[1]; words++)
        if (strcmp(*words, ":") == 0 &&
            (strcmp(words[1], "-np") == 0 || strcmp(words[1], "-n") == 0))
            quit(STATUS_USAGE, "all PEs run one program, because their global variables must line "
                               "up: branch on shmem_my_pe() in place of \":\"");
    count_pes(options);
    modes_settle(options, &wishes);
}

void options_validate(const struct options *options)
{
    int npes = options->config.npes;
    if (options->stdin_pe >= npes)
        quit(STATUS_USAGE, "%s names PE %d, but the job has PEs 0 to %d",
             options->gdb_pe < 0 ? "--stdin" : "--gdb", options->stdin_pe, npes - 1);
    if (options->config.hosts > npes)
        quit(STATUS_USAGE, "--nodes %d needs at least as many PEs, but the job has %d",
             options->config.hosts, npes);
    if (options->config.tools & SOLO_TOOL_RACES && npes > SOLO_MAX_RACE_PES)
        quit(STATUS_USAGE, "--races works with up to %d PEs, not %d", SOLO_MAX_RACE_PES, npes);
}

static void put_quoted(FILE *out, const char *word)
{
    bool is_plain = *word;
    for (const char *c = word; *c; c++)
        is_plain &= isalnum((unsigned char)*c) || strchr("_-+=/.,:@%", *c);
    fputs(is_plain ? "" : "'", out);
    for (; *word; word++) fprintf(out, *word == '\'' ? "'\\''" : "%c", *word);
    fputs(is_plain ? "" : "'", out);
}

/* The command line with one option in place of those that choose among runs. */
static char *command_with(char **arguments, const struct options *options, const char *option,
                          const char *value)
{
    char *command, *program = unit_tests_name() ? realpath(*options->command, NULL) : NULL;
    size_t length;
    FILE *out = open_memstream(&command, &length);
    put_quoted(out, arguments[0]);
    fprintf(out, " %s", option);
    put_quoted(out, value);
    for (char **words = arguments + 1, **kept_until = words; *words; words++) {
        if (words >= kept_until && words < options->command && is_option(*words)) {
            struct parsed parsed = parse_one(words);
            enum option which = parsed.which;
            kept_until = parsed.next;
            bool names_test_options =
                which == EXPORT &&
                strncmp(parsed.value, UNIT_TESTS_OPTIONS "=", sizeof UNIT_TESTS_OPTIONS) == 0;
            if (names_test_options || which == CHAOS || which == REPEAT || which == EXPLORE ||
                which == EXPLORE_TIME || which == SEED || which == SCHEDULE) {
                words = parsed.next - 1;
                continue;
            }
        }
        fputc(' ', out);
        put_quoted(out, words == options->command && program ? program : *words);
    }
    fclose(out);
    free(program);
    return command;
}

char *options_command_for_seed(char **arguments, const struct options *options)
{
    return command_with(arguments, options,
                        "--chaos=", solo_phrase("%lu", options->config.chaos_seed).text);
}

char *options_command_for_replay(char **arguments, const struct options *options)
{
    return command_with(arguments, options, "--replay ", options->files[SCHEDULE_FILE].name);
}
