/* A map from numbers to records, on libc's balanced trees. */
#include "pe/map.h"

#include "pe/report.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

struct keyed {
    uint64_t key;
    uint64_t record[];
};

static int by_key(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static struct keyed *entry_of(const struct solo_map *map, uint64_t key)
{
    struct keyed **found = tfind(&key, &map->root, by_key);
    return found ? *found : NULL;
}

void *solo_map_find(const struct solo_map *map, uint64_t key)
{
    struct keyed *entry = entry_of(map, key);
    return entry ? entry->record : NULL;
}

void *solo_map_obtain(struct solo_map *map, uint64_t key, size_t bytes)
{
    struct keyed *entry = entry_of(map, key);
    if (entry) return entry->record;
    entry = memset(solo_resize(NULL, sizeof *entry + bytes), 0, sizeof *entry + bytes);
    entry->key = key;
    if (!tsearch(entry, &map->root, by_key)) solo_fail_for_memory();
    return entry->record;
}

void solo_map_remove(struct solo_map *map, uint64_t key)
{
    struct keyed *entry = entry_of(map, key);
    tdelete(&key, &map->root, by_key);
    free(entry);
}

void solo_map_clear(struct solo_map *map)
{
    tdestroy(map->root, free);
    map->root = NULL;
}
