/* Reads the description of a network. docs/networks.md has the format. */
#include "options/network.h"
#include "options/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define WITHIN_A_HOST                                                                  \
    "local_latency = 100 ns      # estimate: a cache line moves between two cores\n"   \
    "local_overhead = 40 ns      # estimate: a library's path through shared memory\n" \
    "local_bandwidth = 10 GB/s   # estimate: one core's memcpy beyond its caches\n"    \
    "local_message_rate = 25 M/s # estimate: no faster than the overhead allows\n"     \
    "local_atomic_rate = 20 M/s  # estimate: the word's line moves for each atomic\n"

/* What the RDMA networks have in common. */
#define IN_THE_ADAPTER                                                                         \
    "fence = 10 ns               # estimate: the adapter keeps the order, so it is one call\n" \
    "quiet_overhead = 50 ns      # estimate: reading the adapter's count of completions\n"     \
    "wait_overhead = 50 ns       # estimate: the waiting core misses its cache once\n"         \
    "progress = always           # the adapter answers by itself\n"

static const struct preset {
    const char *name, *source, *text;
} presets[] = {
    {"infiniband-fdr",
     "Shamis and others, \"UCX: An Open Source Framework for HPC Network APIs and Beyond\", HOTI "
     "2015",
     "latency = 0.89 us           # source\n"
     "bandwidth = 6138 MB/s       # source\n"
     "message_rate = 14 M/s       # source\n"
     "overhead = 71 ns            # estimate: the source's rate is that of one core\n"
     "duplex_bandwidth = 12 GB/s  # estimate: a little under twice one way\n"
     "atomic_rate = 2.5 M/s       # estimate: each one is a round trip over PCIe, about 400 ns\n"
     "collective_round = 1.2 us   # estimate: a latency, and the software at both "
     "ends\n" IN_THE_ADAPTER WITHIN_A_HOST},
    {"infiniband-hdr",
     "Microsoft, \"HBv3-series virtual machine performance\", Azure documentation, which prints "
     "GB/s for Gb/s",
     "latency = 1.2 us            # source\n"
     "bandwidth = 192 Gb/s        # source\n"
     "message_rate = 150 M/s      # estimate: a quarter under what such adapters advertise\n"
     "overhead = 60 ns            # estimate: FDR's, on a slightly faster core\n"
     "duplex_bandwidth = 45 GB/s  # estimate: a little under twice one way\n"
     "atomic_rate = 2.5 M/s       # estimate: each one is a round trip over PCIe, about 400 ns\n"
     "collective_round = 1.5 us   # estimate: a latency, and the software at both "
     "ends\n" IN_THE_ADAPTER WITHIN_A_HOST},
    {"slingshot-11", "the OSU benchmarks in LUMI's and CSCS's user documentation",
     "latency = 1.6 us            # source\n"
     "bandwidth = 24037 MB/s      # source\n"
     "message_rate = 80 M/s       # estimate: what the cores that share an adapter can issue\n"
     "overhead = 150 ns           # estimate: twice FDR's, for one more layer of software\n"
     "duplex_bandwidth = 45 GB/s  # estimate: a little under twice one way\n"
     "atomic_rate = 10 M/s        # estimate: the adapter caches the word, and skips PCIe\n"
     "collective_round = 2 us     # estimate: a latency, and the software at both "
     "ends\n" IN_THE_ADAPTER WITHIN_A_HOST},
    {"ethernet-10g", "round figures for TCP, from OSU results that users have posted",
     "latency = 22 us             # source\n"
     "bandwidth = 600 MB/s        # source\n"
     "message_rate = 1 M/s        # estimate: a few cores' worth of the kernel's TCP\n"
     "overhead = 3 us             # estimate: a system call that goes through TCP\n"
     "duplex_bandwidth = 1.2 GB/s # estimate: twice one way\n"
     "atomic_rate = 0.33 M/s      # estimate: the target's core takes each with a system call\n"
     "collective_round = 28 us    # estimate: a latency, and the overhead at both ends\n"
     "fence = 10 ns               # estimate: TCP keeps the order, so it is one call\n"
     "quiet_overhead = 3 us       # estimate: the system call that receives the answer\n"
     "wait_overhead = 3 us        # estimate: the system call that receives\n"
     "receive_overhead = 3 us     # estimate: the same system call\n"
     "progress = always           # estimate: the library has a progress thread\n" WITHIN_A_HOST},
};

enum quantity { TIME, BANDWIDTH, RATE, FENCE, PROGRESS };

static const struct key {
    const char *name;
    enum quantity quantity;
    size_t offset;
    bool is_optional; /* a network may well be without this cost */
} keys[] = {
#define LINK(prefix, link)                                                             \
    {prefix "latency", TIME, offsetof(struct solo_network, link.latency)},             \
        {prefix "overhead", TIME, offsetof(struct solo_network, link.overhead)},       \
        {prefix "bandwidth", BANDWIDTH, offsetof(struct solo_network, link.per_byte)}, \
        {prefix "atomic_rate", RATE, offsetof(struct solo_network, link.per_atomic)},  \
    {                                                                                  \
        prefix "message_rate", RATE, offsetof(struct solo_network, link.per_message)   \
    }
    LINK("", between_hosts),
    LINK("local_", within_host),
    {"collective_round", TIME, offsetof(struct solo_network, collective_round)},
    {"wait_overhead", TIME, offsetof(struct solo_network, wait_overhead)},
    {"duplex_bandwidth", BANDWIDTH,
     offsetof(struct solo_network, between_hosts.per_byte_both_ways)},
    {"quiet_overhead", TIME, offsetof(struct solo_network, quiet_overhead)},
    {"fence", FENCE, offsetof(struct solo_network, fence)},
    {"switch_bandwidth", BANDWIDTH, offsetof(struct solo_network, between_hosts.per_byte_in_switch),
     .is_optional = true},
    {"receive_overhead", TIME, offsetof(struct solo_network, receive_overhead),
     .is_optional = true},
    {"progress", PROGRESS, .is_optional = true},
};

void network_print_help(void)
{
    puts("--network takes one of these, or a file of the same form. None has been checked on "
         "its\nhardware. Each figure comes from the named source, or is an estimate.");
    for (const struct preset *preset = presets; preset < presets + SOLO_COUNT(presets); preset++)
        printf("\n# %s\n# Source: %s\n%s", preset->name, preset->source, preset->text);
}

static bool is_one_of(const char *word, const char *spaced_words)
{
    return *word && strcasestr(spaced_words, solo_phrase(" %s ", word).text);
}

/* These give nanoseconds, or 0 for a unit that they do not know. */
static double time_unit(const char *unit)
{
    return is_one_of(unit, " ns nsec nanosecond nanoseconds ") ? 1
           : is_one_of(unit,
                       " us usec \u00b5s \u03bcs \u00b5sec \u03bcsec microsecond microseconds ")
               ? 1e3
           : is_one_of(unit, " ms msec millisecond milliseconds ") ? 1e6
           : is_one_of(unit, " s sec second seconds ")             ? 1e9
                                                                   : 0;
}

static double take_prefix(const char **unit)
{
    static const char prefixes[] = "kmgt";
    const char *prefix = **unit ? strchr(prefixes, tolower((unsigned char)**unit)) : NULL;
    double scale = 1;
    if (!prefix) return scale;
    bool is_binary = tolower((unsigned char)(*unit)[1]) == 'i';
    for (const char *each = prefixes; each <= prefix; each++) scale *= is_binary ? 1024 : 1000;
    *unit += 1 + is_binary;
    return scale;
}

/* Cuts off "/s", "ps" and the like. Returns whether there was one. */
static bool take_per_second(char *unit)
{
    static const char *const endings[] = {"/s", "/sec", "/second", "persecond", "ps", "hz"};
    for (size_t i = 0; i < SOLO_COUNT(endings); i++) {
        size_t length = strlen(unit), ending = strlen(endings[i]);
        if (length < ending || strcasecmp(unit + length - ending, endings[i]) != 0) continue;
        unit[length - ending] = '\0';
        return true;
    }
    return false;
}

static double bandwidth_unit(char *text)
{
    const char *unit = text;
    double scale = take_per_second(text) ? take_prefix(&unit) : 0;
    double bytes = strcmp(unit, "B") == 0 || is_one_of(unit, " byte bytes ") ? 1
                   : strcmp(unit, "b") == 0 || is_one_of(unit, " bit bits ") ? 0.125
                                                                             : 0;
    return scale && bytes ? 1e9 / (scale * bytes) : 0;
}

static double rate_unit(char *text)
{
    static const char *const nouns = " msg msgs message messages op ops p ";
    const char *unit = text;
    if (!take_per_second(text)) return 0;
    if (strncasecmp(unit, "million", strlen("million")) == 0)
        return !unit[strlen("million")] || is_one_of(unit + strlen("million"), nouns) ? 1e3 : 0;
    double scale = is_one_of(unit, nouns) ? 1 : take_prefix(&unit);
    return !*unit || is_one_of(unit, nouns) ? 1e9 / scale : 0;
}

/* Returns NULL, or what a valid value looks like. */
static const char *set(struct solo_network *network, const struct key *key, const char *value)
{
    static const char *const examples[] = {
        [TIME] = "a time with its unit, such as 1.2 us",
        [BANDWIDTH] = "a positive rate with its unit, such as 200 Gb/s or 25 GB/s",
        [RATE] = "a positive rate with its unit, such as 14 M/s",
        [FENCE] = "a time with its unit, such as 50 ns, or the word quiet"};
    if (key->quantity == PROGRESS) {
        network->serves_only_in_calls = strcasecmp(value, "calls") == 0;
        return is_one_of(value, " calls always ") ? NULL : "always or calls";
    }
    if (key->quantity == FENCE && strcasecmp(value, "quiet") == 0) {
        network->fence_is_quiet = true;
        return NULL;
    }
    bool is_time = key->quantity == TIME || key->quantity == FENCE;
    char *rest, unit[32] = "";
    double number = strtod(value, &rest);
    if (*rest == ',') return "a number with a point and no comma, such as 1.2 or 1200";
    for (size_t length = 0; *rest && length + 1 < sizeof unit; rest++)
        if (!isspace((unsigned char)*rest)) unit[length++] = *rest;
    double scale = is_time                      ? time_unit(unit)
                   : key->quantity == BANDWIDTH ? bandwidth_unit(unit)
                                                : rate_unit(unit);
    double ns = is_time ? number * scale : scale / number;
    if (!(isdigit((unsigned char)*value) || *value == '.') ||
        !isdigit((unsigned char)value[*value == '.']) || !scale || !(ns < 1e15))
        return examples[key->quantity];
    *(double *)((char *)network + key->offset) = ns;
    return NULL;
}

static bool starts_with_key(const char *text)
{
    struct solo_phrase word = solo_phrase("%.*s", (int)strcspn(text, "="), text);
    char *key = text_trim(word.text);
    for (char *c = key; (c = strpbrk(c, " -"));) *c = '_';
    for (size_t i = 0; i < SOLO_COUNT(keys); i++)
        if (strcasecmp(key, keys[i].name) == 0) return strchr(text, '=');
    /* One word and an equals sign is a misspelt key, sooner than a comment. */
    return strchr(text, '=') && !strchr(key, '_');
}

static void read_setting(struct solo_network *network, const char *name, unsigned number,
                         char *line, unsigned *seen_on)
{
    if (!*(line = text_trim(line))) return;
    char *value = strchr(line, '=');
    if (!value)
        quit(STATUS_USAGE, "%s:%u: expected key = value, not \"%.60s\"", name, number, line);
    *value++ = '\0';
    line = text_trim(line);
    value = text_trim(value);
    struct solo_phrase typed = solo_phrase("%.60s", line);
    for (char *c = line; (c = strpbrk(c, " -"));) *c = '_';
    for (size_t i = 0; i < SOLO_COUNT(keys); i++) {
        if (strcasecmp(line, keys[i].name) != 0) continue;
        const char *expected = set(network, &keys[i], value);
        if (expected)
            quit(STATUS_USAGE, "%s:%u: %s needs %s, not \"%.60s\"", name, number, keys[i].name,
                 expected, value);
        if (seen_on[i])
            quit(STATUS_USAGE, "%s:%u: %s was given on line %u already", name, number, keys[i].name,
                 seen_on[i]);
        seen_on[i] = number;
        return;
    }
    quit(STATUS_USAGE,
         "%s:%u: unknown key \"%s\": the keys are latency, overhead, bandwidth, message_rate and "
         "atomic_rate, "
         "each also with local_ before it, and "
         "duplex_bandwidth, switch_bandwidth, fence, quiet_overhead, wait_overhead, "
         "receive_overhead, "
         "collective_round and progress",
         name, number, typed.text);
}

/* A semicolon starts a comment, unless a setting comes both before it and after it. */
static void read_line(struct solo_network *network, const char *name, unsigned number, char *line,
                      unsigned *seen_on)
{
    line[strcspn(line, "#")] = '\0';
    for (char *setting = strsep(&line, ";"); setting && *text_trim(setting);) {
        read_setting(network, name, number, setting, seen_on);
        setting = strsep(&line, ";");
        if (setting && !starts_with_key(setting)) break;
    }
}

/* Those without which a prediction is too good to be true. For the caller to free. */
static char *list_free_costs(const unsigned *seen_on)
{
    char *list = NULL;
    for (size_t i = 0; i < SOLO_COUNT(keys); i++) {
        if (seen_on[i] || keys[i].is_optional) continue;
        char *longer = format_text("%s%s%s", list ? list : "", list ? ", " : "", keys[i].name);
        free(list);
        list = longer;
    }
    return list;
}

struct solo_network network_read(const char *name, char **free_costs)
{
    struct solo_network network = {0};
    struct text_file file;
    unsigned seen_on[SOLO_COUNT(keys)] = {0};
    const struct preset *preset = presets;
    while (preset < presets + SOLO_COUNT(presets) && strcasecmp(preset->name, name) != 0) preset++;
    bool is_preset = preset < presets + SOLO_COUNT(presets), has_cost = false;
    const char *problem = text_file_read(
        &file,
        is_preset ? fmemopen((char *)preset->text, strlen(preset->text), "r") : fopen(name, "re"),
        64 * SOLO_KIB);
    if (problem)
        quit(STATUS_USAGE,
             "%s is no preset, and cannot be read as a network file: %s; see oshrun --network help",
             name, problem);
    for (char *line; (line = text_file_next(&file));)
        read_line(&network, name, file.line, line, seen_on);
    for (size_t i = 0; i < SOLO_COUNT(keys); i++)
        has_cost |= seen_on[i] && keys[i].quantity != PROGRESS;
    if (!has_cost)
        quit(STATUS_USAGE,
             "%s:%u: the network file ends without giving any cost, such as latency = 1.2 us", name,
             file.line ? file.line : 1);
    *free_costs = is_preset ? NULL : list_free_costs(seen_on);
    free(file.text);
    return network;
}
