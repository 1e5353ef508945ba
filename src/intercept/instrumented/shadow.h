/* What one thread has loaded and stored since it last synchronised.
 *
 * Between two synchronisations only one access to a byte matters: its first store, or else its
 * first load. So each byte has a shadow that names that access's site, and any other access ends
 * after one comparison. A flush turns the shadows into evenly spaced runs for the detector. */
#pragma once

#include "intercept/instrumented/hooks.h"

enum {
    SHADOWED_PAGE = 4096,
    SHADOWED_LINE = 64,
    SHADOWED_WORD = 4,
    SHADOW_LINES = SHADOWED_PAGE / SHADOWED_LINE
};

/* A site's number, from 1. 0 is no access. */
typedef uint16_t site_id;
enum { SITE_STORES = 0x8000 };
#define EACH_OF_FOUR_IDS (UINT64_MAX / UINT16_MAX)

/* Aligned accesses of whole words use the first array, and all others the second. */
struct page_shadow {
    bool dirty_words[SHADOW_LINES], dirty_bytes[SHADOW_LINES];
    struct page_shadow *next_active;
    uintptr_t start;
    site_id words[SHADOWED_PAGE / SHADOWED_WORD];
    site_id *bytes; /* apart, since few pages need them and the others should lie close */
};

/* A tag is the page's address while such accesses may take the fast path. */
struct page_entry {
    uintptr_t tags[2]; /* for loads, and for stores */
    struct page_shadow *shadow;
    uint64_t key : 45;        /* 1 + the page's number */
    uint64_t own_shadow : 18; /* 1 + its index, once the page has been watched */
    uint64_t is_active : 1;   /* it has been used since the last flush */
};

/* A site is an instruction with one chain of callers. */
struct site_entry {
    uintptr_t key;
    uint64_t ids; /* its id, four times */
};

/* Both are open hash tables, in which the entry last used has its first place. */
struct shadow {
    struct page_entry *pages;
    struct site_entry *sites;
    size_t page_mask, site_mask;
    uintptr_t chain; /* an even hash of the callers */

    /* A volatile load's hook comes before the load, and what it has seen is known only after. */
    struct poll {
        const void *address, *caller;
        size_t bytes;
    } poll;
    struct shadow_storage *storage;
};

/* One in which nothing matches. */
extern SOLO_HIDDEN struct page_entry solo_no_page;
extern SOLO_HIDDEN struct site_entry solo_no_site;
#define SOLO_EMPTY_SHADOW            \
    {                                \
        &solo_no_page, &solo_no_site \
    }

void solo_shadow_close(struct shadow *shadow);
/* The slow path, for any access. */
void solo_shadow_add(struct shadow *shadow, uintptr_t address, size_t bytes, bool writes,
                     const void *caller);
void solo_shadow_flush(struct shadow *shadow);

SOLO_INLINE uintptr_t solo_site_key(const struct shadow *shadow, bool writes, const void *caller)
{
    return 2 * (uintptr_t)caller + writes + shadow->chain;
}

SOLO_INLINE size_t solo_site_slot(uintptr_t key) { return key / 16; }

/* The fast path, for a constant size. Returns false if the slow one is needed. */
SOLO_INLINE bool solo_shadow_try(struct shadow *shadow, uintptr_t address, size_t bytes,
                                 bool writes, const void *caller)
{
    const struct page_entry *page = &shadow->pages[address / SHADOWED_PAGE & shadow->page_mask];
    /* An access that is misaligned, or that ends in the next page, spoils the match. */
    size_t alignment = solo_min(bytes, sizeof(long));
    uintptr_t last = address + bytes - alignment;
    if (SOLO_UNLIKELY(page->tags[writes] != (last & ~(SHADOWED_PAGE - alignment)))) return false;
    bool has_words = bytes >= SHADOWED_WORD;
    size_t offset = address % SHADOWED_PAGE, count = has_words ? bytes / SHADOWED_WORD : bytes;
    struct page_shadow *its = page->shadow;
    site_id *ids = has_words ? &its->words[offset / SHADOWED_WORD] : &its->bytes[offset];
    uint64_t ones = EACH_OF_FOUR_IDS >> (64 - 16 * count), high_bits = ones * SITE_STORES, seen = 0;
    __builtin_memcpy(&seen, ids, count * sizeof *ids);
    if (!writes && seen) return !((seen - ones) & ~seen & high_bits); /* whether none is 0 */
    if (writes && (seen & high_bits) == high_bits) return true;

    uintptr_t key = solo_site_key(shadow, writes, caller);
    const struct site_entry *site = &shadow->sites[solo_site_slot(key) & shadow->site_mask];
    if (SOLO_UNLIKELY(site->key != key)) return false;
    __builtin_memcpy(ids, &site->ids, count * sizeof *ids);
    bool *dirty = has_words ? its->dirty_words : its->dirty_bytes;
    dirty[offset / SHADOWED_LINE] = dirty[last % SHADOWED_PAGE / SHADOWED_LINE] = true;
    return true;
}
