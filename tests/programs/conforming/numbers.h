/* Serial arithmetic on every reduction type, as the model that reductions are held to. */
#pragma once

#include "layout.h"

typedef union {
    char bytes[16];
    long double widest;
} number;

struct arithmetic {
    size_t size;
    /* With `exact`, floating-point sums and products do not depend on their order. */
    void (*make)(void *value, uint64_t seed, bool exact);
    void (*apply)(enum solo_operator op, void *total, const void *value);
    bool (*equal)(const void *a, const void *b);
};

/* By type code. */
extern const struct arithmetic arithmetic[SOLO_TYPES];
