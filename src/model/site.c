/* The tables that sites refer to. */
#include "model/site.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const char *path) { return solo_hash_text(0, path) | 1; }

unsigned solo_modules_add(struct solo_modules *modules, const char *path)
{
    for (unsigned index = 0; index < SOLO_MAX_MODULES; index++) {
        uint64_t found = 0;
        if (!atomic_compare_exchange_strong(&modules->hashes[index], &found, hash_of(path)) &&
            found != hash_of(path))
            continue;
        /* Each user of the slot writes the same bytes, so none waits for the first. */
        memcpy(modules->paths[index], path, solo_min(strlen(path) + 1, sizeof *modules->paths));
        return index + 1;
    }
    return 0;
}

char *solo_modules_path(const struct solo_modules *modules, unsigned number)
{
    if (number - 1 >= SOLO_MAX_MODULES) return NULL;
    char *path = strndup(modules->paths[number - 1], sizeof *modules->paths);
    if (path && hash_of(path) == modules->hashes[number - 1]) return path;
    free(path);
    return NULL;
}

static solo_site push(struct solo_modules *modules, solo_site place, solo_site callers)
{
    enum { MOST_PROBES = 256 };
    uint64_t word = callers << SOLO_SITE_BITS | place;
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        size_t slot = solo_probe_slot(solo_mix(word), probe, SOLO_MAX_STACKS);
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&modules->stacks[slot], &found, word) || found == word)
            return slot + 1;
    }
    return 0;
}

solo_site solo_stack_add(struct solo_modules *modules, const solo_site *places, size_t count)
{
    solo_site stack = 0;
    while (count--)
        if (places[count] && !(stack = push(modules, places[count], stack))) return 0;
    return stack;
}

solo_site solo_stack_pop(const struct solo_modules *modules, solo_site *site)
{
    uint64_t word = solo_site_is_stack(*site) ? modules->stacks[*site - 1] : *site;
    *site = solo_site_is_stack(word >> SOLO_SITE_BITS) ? word >> SOLO_SITE_BITS : 0;
    return word & (((uint64_t)1 << SOLO_SITE_BITS) - 1);
}
