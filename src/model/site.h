/* Places in the program, and chains of calls, as numbers that mean the same in every process. */
#pragma once

#include "base/system.h"

/* A module's number, counted from 1, above an offset in that module. With module 0, the offset
 * names a stack: a place, and the stack of its callers. 0 is nowhere. */
typedef uint64_t solo_site;
enum {
    SOLO_SITE_OFFSET_BITS = 34,
    SOLO_SITE_BITS = 41,
    SOLO_MAX_MODULES = 127,
    SOLO_MAX_STACKS = 1 << 18,
    SOLO_MAX_FRAMES = 32,
};

SOLO_INLINE unsigned solo_site_module(solo_site site)
{
    return (unsigned)(site >> SOLO_SITE_OFFSET_BITS);
}
SOLO_INLINE uint64_t solo_site_offset(solo_site site)
{
    return site & (((uint64_t)1 << SOLO_SITE_OFFSET_BITS) - 1);
}
SOLO_INLINE bool solo_site_is_stack(solo_site site) { return site - 1 < SOLO_MAX_STACKS; }

/* Before a module's path, this says that it is a script, whose offsets are line numbers. */
#define SOLO_SCRIPT_MARK "script:"

/* What sites refer to. Both tables are open hash sets whose slots are claimed with one
 * compare-and-swap and never change, so any PE may add to them, from a signal handler too. */
struct solo_modules {
    /* The hash lets a reader tell whether the path is whole. */
    _Atomic uint64_t hashes[SOLO_MAX_MODULES];
    char paths[SOLO_MAX_MODULES][4096];
    _Atomic uint64_t stacks[SOLO_MAX_STACKS]; /* the callers' stack, above the place */
};

/* The module's number, or 0 if the table is full. */
unsigned solo_modules_add(struct solo_modules *modules, const char *path);
/* A copy for the caller to free, or NULL if there is no such module. */
char *solo_modules_path(const struct solo_modules *modules, unsigned number);

/* The stack of these places, innermost first. 0 if the table is full. */
solo_site solo_stack_add(struct solo_modules *modules, const solo_site *places, size_t count);
/* Returns a site's innermost place, and leaves the stack of its callers, or 0. */
solo_site solo_stack_pop(const struct solo_modules *modules, solo_site *site);

/* For a large open hash table of words, whose first page takes what it can. Each run of a search
 * pays for each page that it touches. */
SOLO_INLINE size_t solo_probe_slot(uint64_t hash, size_t probe, size_t capacity)
{
    enum { FIRST_SLOTS = 256, PROBES_THERE = 4 };
    return (hash + probe) % (probe < PROBES_THERE ? FIRST_SLOTS : capacity);
}
