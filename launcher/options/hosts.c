/* Host lists. Names are compared and never looked up, so the network is not used. */
#include "options/hosts.h"

#include "common.h"

#include <errno.h>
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

/* Takes "name" or "name:slots", and returns the slots or 0. */
static int require_local(char *host)
{
    char own[256] = "", *colon = strchr(host, ':');
    bool has_slots = colon && colon == strrchr(host, ':');
    if (has_slots) *colon = '\0';
    gethostname(own, sizeof own - 1);
    if (!names_match(host, "localhost") && !names_match(host, own) && strcmp(host, "::1") != 0 &&
        !is_own_address(host))
        quit(STATUS_USAGE,
             "\"%s\" is not this machine, and SoloSHMEM runs on one machine only. The same source "
             "runs across hosts with Open MPI or Sandia OpenSHMEM; --nodes N rehearses that here",
             host);
    return has_slots ? (int)solo_min(strtoul(colon + 1, NULL, 10), SOLO_MAX_PES) : 0;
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
        add_host(&tally, require_local(host));
    free(copy);
    return slots_of(tally);
}

int hosts_count_slots_in_file(const char *path)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    struct tally tally = {0};
    FILE *file = fopen(path, "re");
    char line[4096], *rest;
    while (file && fgets(line, sizeof line, file)) {
        line[strcspn(line, "#")] = '\0';
        char *host =
            strtok_r(line + (strncmp(line, byte_order_mark, 3) == 0 ? 3 : 0), " \t\r\n", &rest);
        if (!host) continue;
        int slots = require_local(host);
        const char *setting = strcasestr(rest, "slots");
        if (setting)
            slots = (int)solo_min(strtoul(setting + strspn(setting, "slotSLOT =\t"), NULL, 10),
                                  SOLO_MAX_PES);
        add_host(&tally, slots);
    }
    if (!file || ferror(file))
        quit(STATUS_USAGE, "cannot read the host file %s: %s", path, strerror(errno));
    fclose(file);
    if (!tally.hosts)
        quit(STATUS_USAGE, "the host file %s names no host: put one on each line", path);
    return slots_of(tally);
}
