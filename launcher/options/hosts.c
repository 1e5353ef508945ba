/* Host lists. Names are compared and never looked up, so the network is not used. */
#include "options/hosts.h"

#include "options/text_file.h"

#include <ctype.h>
#include <ifaddrs.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_own_address(const char *name)
{
    struct ifaddrs *interfaces;
    bool found = strncmp(name, "127.", 4) == 0 && !name[strspn(name, "0123456789.")];
    if (found || getifaddrs(&interfaces)) return found;
    for (const struct ifaddrs *each = interfaces; each && !found; each = each->ifa_next) {
        char address[NI_MAXHOST];
        found = each->ifa_addr &&
                getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in6), address, sizeof address,
                            NULL, 0, NI_NUMERICHOST) == 0 &&
                strcmp(address, name) == 0;
    }
    freeifaddrs(interfaces);
    return found;
}

/* A short name matches its long form. */
static bool names_match(const char *a, const char *b)
{
    size_t shorter = solo_min(strlen(a), strlen(b));
    return strncasecmp(a, b, shorter) == 0 && strchr(".", a[shorter]) && strchr(".", b[shorter]);
}

/* `where` starts a message. */
static int count_of(const char *where, const char *key, const char *value)
{
    char *end;
    bool is_quoted = *value == '"' || *value == '\'';
    unsigned long count = strtoul(value + is_quoted, &end, 10);
    if (!isdigit((unsigned char)value[is_quoted]) || !count || (is_quoted && *end++ != *value) ||
        *end)
        quit(STATUS_USAGE, "%s%s needs a whole number of 1 or more, not \"%.60s\"", where, key,
             value);
    return (int)solo_min(count, SOLO_MAX_PES);
}

/* Takes "name" or "name:slots", and returns the slots or 0. */
static int require_local(const char *where, char *host)
{
    char own[256] = "", *colon = strchr(host, ':');
    bool has_slots = colon && colon == strrchr(host, ':');
    if (has_slots) *colon = '\0';
    gethostname(own, sizeof own - 1);
    if (!names_match(host, "localhost") && !names_match(host, own) && strcmp(host, "::1") != 0 &&
        !is_own_address(host))
        quit(
            STATUS_USAGE,
            "%s\"%s\" is not this machine, and SoloSHMEM runs on one machine only. The same source "
            "runs across hosts with Open MPI or Sandia OpenSHMEM; --nodes N rehearses that here",
            where, host);
    return has_slots ? count_of(where, "the count after the colon", colon + 1) : 0;
}

struct tally {
    int hosts, slots;
    bool any_given;
};

static void add_host(struct tally *tally, int slots)
{
    tally->hosts++;
    tally->slots = (int)solo_min((size_t)tally->slots + (size_t)(slots ? slots : 1), SOLO_MAX_PES);
    tally->any_given |= slots;
}

static int slots_of(struct tally tally)
{
    return tally.any_given || tally.hosts > 1 ? tally.slots : 0;
}

int hosts_count_slots(const char *list)
{
    struct tally tally = {0};
    char *copy = format_text("%s", list), *rest;
    for (char *host = strtok_r(copy, ", ", &rest); host; host = strtok_r(NULL, ", ", &rest))
        add_host(&tally, require_local("", host));
    free(copy);
    return slots_of(tally);
}

static bool is_one_of(const char *word, const char *spaced_words)
{
    return strcasestr(spaced_words, solo_phrase(" %s ", word).text);
}

/* Reads the "key=value" settings that follow a host's name. */
static int slots_in_settings(const char *where, char *text, int slots)
{
    static const char blanks[] = " \t,;";
    int most_slots = 0;
    while (*(text += strspn(text, blanks))) {
        size_t length = strcspn(text, "= \t");
        struct solo_phrase key = solo_phrase("%.*s", (int)length, text);
        text += length + strspn(text + length, " \t");
        if (*text++ != '=')
            quit(STATUS_USAGE, "%sexpected a setting such as slots=4, not \"%.60s\"", where,
                 key.text);
        text += strspn(text, " \t");
        length = strcspn(text, " \t");
        struct solo_phrase value =
            solo_phrase("%.*s", (int)(length - (length && strchr(blanks, text[length - 1]))), text);
        text += length;
        if (is_one_of(key.text, " slots slot cpu cpus count "))
            slots = count_of(where, key.text, value.text);
        else if (is_one_of(key.text, " max_slots max-slots maxslots slots_max slots-max max_cpu "
                                     "max-cpu max_count max-count "))
            most_slots = count_of(where, key.text, value.text);
        else if (!is_one_of(key.text, " user username user_name user-name port ifhn binding "))
            quit(STATUS_USAGE, "%sunknown setting \"%.60s\": the count of PEs is slots=N", where,
                 key.text);
    }
    return slots ? slots : most_slots;
}

int hosts_count_slots_in_file(const char *path)
{
    struct tally tally = {0};
    struct text_file file;
    const char *problem = text_file_read(&file, fopen(path, "re"), SOLO_MIB);
    if (problem) quit(STATUS_USAGE, "cannot read the host file %s: %s", path, problem);
    for (char *line; (line = text_file_next(&file));) {
        line[strcspn(line, "#")] = '\0';
        line = text_trim(line);
        if (!*line) continue;
        char *where = format_text("%s:%u: ", path, file.line), *host = strsep(&line, " \t");
        int slots = require_local(where, host);
        add_host(&tally, line ? slots_in_settings(where, line, slots) : slots);
        free(where);
    }
    free(file.text);
    if (!tally.hosts)
        quit(STATUS_USAGE, "the host file %s names no host: put one on each line", path);
    return slots_of(tally);
}
