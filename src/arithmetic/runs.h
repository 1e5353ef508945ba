/* Reductions and scans over runs of equal keys, whatever carries the members' messages. */
#pragma once

#include "arithmetic/types.h"

union solo_scalar {
    long double widest;
    char bytes[sizeof(long double)];
};

/* All that a member tells the others. */
struct solo_boundary {
    union solo_scalar part; /* of its first run in a reduction, and of its last in a scan */
    int64_t first_key, last_key;
    bool empty, is_one_run;
};

/* One member's part of the sequence. */
struct solo_keyed {
    const int64_t *keys;
    const char *values;
    ptrdiff_t key_stride, value_stride;
    size_t count, size;
    enum solo_type type;
    enum solo_operator op;

    void *group;
    int member, members;
    /* Returns when all members have published theirs. */
    void (*publish)(void *group, const struct solo_boundary *mine);
    struct solo_boundary (*boundary_of)(void *group, int member);
};

/* Returns how many runs start on this member. */
size_t solo_reduce_runs(const struct solo_keyed *local, int64_t *keys_out, void *values_out);
void solo_scan_runs(const struct solo_keyed *local, void *dest, bool exclusive);
