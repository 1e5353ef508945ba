/* The environment variables, and the settings of a job that they and oshrun's options make. */
#include "job/settings.h"

#include "base/system.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct solo_config solo_config = {.most_findings = 1};

static bool is_one_of(const char *word, const char *spaced_words)
{
    return strcasestr(spaced_words, solo_phrase(" %s ", word).text) != NULL;
}

static bool means_off(const char *word) { return !*word || is_one_of(word, " 0 no off false "); }
static bool means_on(const char *word) { return is_one_of(word, " 1 yes on true "); }

const char *solo_config_set_heap(struct solo_config *config, const char *size)
{
    size_t bytes;
    if (!solo_size_parse(size, &bytes)) return "a size such as 512M or 1.5G";
    config->heap_bytes = solo_max(bytes, 1);
    return NULL;
}

const char *solo_config_set_check(struct solo_config *config, const char *level)
{
    if (means_off(level)) config->tools &= ~(unsigned)(SOLO_TOOL_CHECK | SOLO_TOOL_STRICT);
    else if (means_on(level)) config->tools |= SOLO_TOOL_CHECK;
    else if (strcasecmp(level, "strict") == 0) config->tools |= SOLO_TOOL_CHECK | SOLO_TOOL_STRICT;
    else return "0, 1 or strict";
    return NULL;
}

static const char *set_races(struct solo_config *config, const char *value)
{
    if (means_on(value)) config->tools |= SOLO_TOOL_CHECK | SOLO_TOOL_RACES;
    else if (!means_off(value)) return "0 or 1";
    return NULL;
}

const char *solo_seed_parse(const char *text, uint64_t *seed)
{
    enum { SHORT_ENOUGH_TO_TYPE = 1000000 };
    if (strcasecmp(text, "random") == 0) {
        *seed = solo_mix(solo_now()) % SHORT_ENOUGH_TO_TYPE;
        return NULL;
    }
    char *end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno ? NULL
                                                            : "a whole number or the word random";
}

const char *solo_config_set_chaos(struct solo_config *config, const char *seed)
{
    if (!*seed) return NULL;
    const char *expected = solo_seed_parse(seed, &config->chaos_seed);
    if (!expected) config->tools |= SOLO_TOOL_CHAOS;
    return expected;
}

static const char *set_join_timeout(struct solo_config *config, const char *time)
{
    return solo_time_parse(time, &config->join_timeout) ? NULL : "a time in seconds, such as 60";
}

static const char *set_race_memory(struct solo_config *config, const char *size)
{
    return solo_size_parse(size, &config->race_bytes) && config->race_bytes >= SOLO_MIB
               ? NULL
               : "a size of 1M or more, such as 16G";
}

static const char *set_most_findings(struct solo_config *config, const char *count)
{
    char *end;
    config->most_findings = strtoull(count, &end, 10);
    return isdigit((unsigned char)*count) && !*end ? NULL : "a whole number";
}

static const struct setting {
    const char *name, *old_name;
    const char *(*apply)(struct solo_config *config, const char *value);
    const char *help;
} settings[] = {
    [SOLO_SETTING_VERSION] = {"SHMEM_VERSION", "SMA_VERSION", NULL,
                              "any value: print the library's version at start-up"},
    [SOLO_SETTING_INFO] = {"SHMEM_INFO", "SMA_INFO", NULL,
                           "any value: print this list at start-up"},
    [SOLO_SETTING_SYMMETRIC_SIZE] = {"SHMEM_SYMMETRIC_SIZE", "SMA_SYMMETRIC_SIZE",
                                     solo_config_set_heap,
                                     "heap per PE, such as 512M (default: physical memory)"},
    [SOLO_SETTING_DEBUG] = {"SHMEM_DEBUG", "SMA_DEBUG", NULL,
                            "any value: print each PE's memory layout"},
    [SOLO_SETTING_CHECK] = {"SHMEM_CHECK", NULL, solo_config_set_check,
                            "1 or strict: as oshrun --check"},
    [SOLO_SETTING_RACES] = {"SHMEM_RACES", NULL, set_races, "1: as oshrun --races"},
    [SOLO_SETTING_CHAOS] = {"SHMEM_CHAOS", NULL, solo_config_set_chaos,
                            "a seed, or random: as oshrun --chaos"},
    [SOLO_SETTING_JOIN_TIMEOUT] = {"SHMEM_JOIN_TIMEOUT", NULL, set_join_timeout,
                                   "seconds to wait for a rank of mpirun or srun (default: 15)"},
    [SOLO_SETTING_RACES_MEMORY] = {"SHMEM_RACES_MEMORY", NULL, set_race_memory,
                                   "the most that --races may use (default: a third of memory)"},
    [SOLO_SETTING_MAX_FINDINGS] = {"SHMEM_MAX_FINDINGS", NULL, set_most_findings,
                                   "errors, and warnings, shown for each PE (default: 10000)"},
};

static const char *name_in_use(const struct setting *setting)
{
    return !getenv(setting->name) && setting->old_name ? setting->old_name : setting->name;
}

const char *solo_setting_value(enum solo_setting setting)
{
    return getenv(name_in_use(&settings[setting]));
}

void solo_settings_describe(FILE *out)
{
    for (const struct setting *setting = settings; setting < settings + SOLO_COUNT(settings);
         setting++) {
        const char *value = getenv(name_in_use(setting));
        fprintf(out, "  %-22s %s", setting->name, setting->help);
        if (value) fprintf(out, " [now \"%s\"]", value);
        fputc('\n', out);
    }
}

bool solo_config_read_environment(struct solo_config *config, unsigned skipped)
{
    *config = (struct solo_config){.cpus = 1,
                                   .cores = 1,
                                   .hosts = 1,
                                   .detects_deadlock = true,
                                   .join_timeout = 15 * SOLO_SECOND,
                                   .most_findings = 10000};
    for (const struct setting *setting = settings; setting < settings + SOLO_COUNT(settings);
         setting++) {
        if (skipped >> (setting - settings) & 1) continue;
        const char *name = name_in_use(setting), *value = getenv(name);
        const char *expected =
            value && *value && setting->apply ? setting->apply(config, value) : NULL;
        if (expected) {
            solo_message("error: %s is \"%s\", but it must be %s", name, value, expected);
            return false;
        }
    }
    return true;
}
