/* Finds the earlier steps that a step may conflict with. */
#include "search/accesses.h"

#include <stdlib.h>

enum { WORD = 8, MOST_WORDS = 2, MOST_LISTS = MOST_WORDS + 2 };

/* A list is named by a PE and by a word of it, or by one of these. */
enum { WIDE_ON_PE = 0, ALL_ON_PE = 1, FIRST_WORD = 2 };

static uint64_t key_of(int pe, uint64_t which)
{
    return solo_mix(solo_mix((uint64_t)pe) ^ which) | 1;
}

struct keys {
    uint64_t list[MOST_LISTS];
    size_t count;
};

static bool add_words(struct keys *keys, struct solo_footprint footprint)
{
    uint64_t first = footprint.start / WORD, last = (footprint.end - 1) / WORD;
    if (last - first >= MOST_WORDS) return false;
    for (uint64_t word = first; word <= last; word++)
        keys->list[keys->count++] = key_of(footprint.pe, FIRST_WORD + word);
    return true;
}

/* The lists that hold the footprint. SOLO_EVERY_PE's list of all holds every footprint. */
static struct keys homes_of(struct solo_footprint footprint)
{
    struct keys keys = {{key_of(SOLO_EVERY_PE, ALL_ON_PE)}, 1};
    if (footprint.pe != SOLO_EVERY_PE) keys.list[keys.count++] = key_of(footprint.pe, ALL_ON_PE);
    if (footprint.pe == SOLO_EVERY_PE || !add_words(&keys, footprint))
        keys.list[keys.count++] = key_of(footprint.pe, WIDE_ON_PE);
    return keys;
}

/* The lists that between them hold all that can overlap it. */
static struct keys neighbours_of(struct solo_footprint footprint)
{
    if (footprint.pe == SOLO_EVERY_PE) return (struct keys){{key_of(SOLO_EVERY_PE, ALL_ON_PE)}, 1};
    struct keys keys = {{key_of(SOLO_EVERY_PE, WIDE_ON_PE)}, 1};
    bool is_narrow = add_words(&keys, footprint);
    keys.list[keys.count++] = key_of(footprint.pe, is_narrow ? WIDE_ON_PE : ALL_ON_PE);
    return keys;
}

bool solo_accesses_open(struct solo_access_lists *lists, size_t step_count)
{
    size_t most_entries = 2 * (size_t)MOST_LISTS * (step_count + 1), heads = 64;
    while (heads <= most_entries) heads *= 2;
    *lists = (struct solo_access_lists){.heads = calloc(heads, sizeof *lists->heads),
                                        .head_mask = heads - 1,
                                        .entries = calloc(most_entries, sizeof *lists->entries)};
    return lists->heads && lists->entries;
}

void solo_accesses_close(struct solo_access_lists *lists)
{
    free(lists->heads);
    free(lists->entries);
}

/* Its place in the table, or the empty one where it belongs. */
static struct solo_list_head *head_of(const struct solo_access_lists *lists, uint64_t key)
{
    size_t slot = key / 2 & lists->head_mask;
    while (lists->heads[slot].key && lists->heads[slot].key != key)
        slot = (slot + 1) & lists->head_mask;
    return &lists->heads[slot];
}

static bool commutes_with_twin(struct solo_footprint a, struct solo_footprint b)
{
    return a.effect != SOLO_EFFECT_WRITE && solo_footprints_are_equal(a, b);
}

struct query {
    const struct solo_happens_before *order;
    uint32_t index;
    struct solo_footprint footprint;
    bool wants_all;
};

static void walk(const struct solo_access_lists *lists, uint64_t key, const struct query *query,
                 struct solo_step_list *found)
{
    for (uint32_t next = head_of(lists, key)->newest; next;) {
        const struct solo_list_entry *entry = &lists->entries[next - 1];
        bool is_twin = solo_footprints_are_equal(entry->footprint, query->footprint);
        next = commutes_with_twin(entry->footprint, query->footprint) ? entry->before_run
                                                                      : entry->older;
        /* A twin has already been put after all that would conflict with us. */
        bool covers_the_rest = entry->follows_all || (is_twin && !entry->is_lenient);
        if (solo_order_knows(query->order, entry->step)) {
            if (covers_the_rest) return;
        } else if (solo_footprints_conflict(entry->footprint, query->footprint)) {
            if (found->listed_for[entry->step] != query->index + 1)
                found->indices[found->count++] = entry->step;
            found->listed_for[entry->step] = query->index + 1;
            if (covers_the_rest && !entry->is_lenient && !query->wants_all) return;
        }
    }
}

static int newest_first(const void *left, const void *right)
{
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a < b) - (a > b);
}

void solo_accesses_find(const struct solo_access_lists *lists,
                        const struct solo_happens_before *order, uint32_t index,
                        const struct solo_step *step, bool wants_all, struct solo_step_list *found)
{
    const struct solo_footprint footprints[] = {step->remote, step->local};
    found->count = 0;
    for (size_t i = 0; i < SOLO_COUNT(footprints); i++) {
        if (footprints[i].start >= footprints[i].end) continue;
        struct keys keys = neighbours_of(footprints[i]);
        struct query query = {order, index, footprints[i], wants_all};
        for (size_t k = 0; k < keys.count; k++) walk(lists, keys.list[k], &query, found);
    }
    qsort(found->indices, found->count, sizeof *found->indices, newest_first);
}

/* Saying no is always safe, and only makes later walks longer. So the look is short, but now and
 * then it is thorough, in order that a long list still gets its stops. */
static bool follows_all(const struct solo_access_lists *lists,
                        const struct solo_happens_before *order, uint32_t next, bool is_thorough)
{
    enum { SHORT_LOOK = 16 };
    for (unsigned looks = 0; next && (is_thorough || looks < SHORT_LOOK); looks++) {
        SOLO_ASSERT(lists->entries);
        const struct solo_list_entry *entry = &lists->entries[next - 1];
        if (!solo_order_knows(order, entry->step)) return false;
        if (entry->follows_all) return true;
        next = entry->older;
    }
    return !next;
}

static void enter(struct solo_access_lists *lists, const struct solo_happens_before *order,
                  uint64_t key, struct solo_list_entry entry)
{
    enum { THOROUGH_ONE_IN = 8 };
    struct solo_list_head *head = head_of(lists, key);
    const struct solo_list_entry *older = head->newest ? &lists->entries[head->newest - 1] : NULL;
    bool continues_run = older && commutes_with_twin(older->footprint, entry.footprint);
    entry.older = head->newest;
    entry.before_run = continues_run ? older->before_run : head->newest;
    entry.follows_all =
        follows_all(lists, order, head->newest,
                    !continues_run && solo_mix(lists->entry_count) % THOROUGH_ONE_IN == 0);
    lists->entries[lists->entry_count++] = entry;
    *head = (struct solo_list_head){key, lists->entry_count};
}

void solo_accesses_add(struct solo_access_lists *lists, const struct solo_happens_before *order,
                       uint32_t index, const struct solo_step *step, bool is_lenient)
{
    const struct solo_footprint footprints[] = {step->remote, step->local};
    for (size_t i = 0; i < SOLO_COUNT(footprints); i++) {
        if (footprints[i].start >= footprints[i].end) continue;
        struct keys keys = homes_of(footprints[i]);
        struct solo_list_entry entry = {footprints[i], index, .is_lenient = is_lenient};
        for (size_t k = 0; k < keys.count; k++) enter(lists, order, keys.list[k], entry);
    }
}
