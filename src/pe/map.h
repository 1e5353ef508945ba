/* A map from numbers to records in private memory. All zeros is empty. Callers do the locking. */
#pragma once

#include "base/platform.h"

struct solo_map {
    void *root;
};

/* NULL if there is none. */
void *solo_map_find(const struct solo_map *map, uint64_t key);
/* Finds the record, or adds one of zeros. */
void *solo_map_obtain(struct solo_map *map, uint64_t key, size_t bytes);
void solo_map_remove(struct solo_map *map, uint64_t key);
void solo_map_clear(struct solo_map *map);
