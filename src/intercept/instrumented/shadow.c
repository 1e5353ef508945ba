/* The tables behind a thread's shadow, and its flush. */
#include "intercept/instrumented/shadow.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    /* A short run of a search pays for each page that it touches, so the tables start small. */
    FIRST_CAPACITY = 32,
    MOST_PAGES = 1 << 17,
    MOST_SITES = 1 << 13,
    MOST_RUNS = 1 << 14,
    GROWTH = 4,
    NO_TAG = SHADOWED_PAGE - 1,
};

typedef uint64_t __attribute__((may_alias)) any_word;

/* Accesses of `bytes` each, whose starts lie `step` apart. */
struct run {
    uintptr_t start;
    uint32_t bytes, count, step;
    uint32_t next; /* 1 + the index of its site's next run */
};

struct site {
    const void *caller;
    uint32_t first_run, last_run; /* each 1 + an index */
    bool writes;
};

struct shadow_storage {
    volatile bool is_busy; /* so a signal handler's accesses must go round the tables */
    unsigned unloads;      /* as the port had it when the sites were last emptied */
    size_t page_capacity, site_capacity;
    size_t page_count, shadow_count, site_count, run_count, tagged_count, listed_count;
    struct page_shadow *shadows, *first_active, **last_active;
    site_id (*byte_ids)[SHADOWED_PAGE];
    struct site *site_list;
    site_id *listed_sites;  /* those that have runs */
    uintptr_t *tagged_keys; /* of the pages that have had a tag since the last flush */
    struct run *runs;
    struct mapping {
        void *start;
        size_t bytes;
    } mappings[64];
    size_t mapping_count;
};

struct page_entry solo_no_page = {{NO_TAG, NO_TAG}};
struct site_entry solo_no_site;

/* That of every page which the detector does not watch: all has been seen already. */
static const site_id unwatched_bytes[] = {[0 ... SHADOWED_PAGE - 1] = UINT16_MAX};
static const struct page_shadow unwatched = {
    .words = {[0 ... SHADOWED_PAGE / SHADOWED_WORD - 1] = UINT16_MAX},
    .bytes = (site_id *)unwatched_bytes};

/* These do without libc, since the program's calls of that are hooked, and we are part of it. */
SOLO_INLINE void clear(void *start, size_t bytes)
{
    for (any_word *word = start; bytes; bytes -= sizeof *word) *word++ = 0;
}

SOLO_INLINE bool are_equal(const void *first, const void *second, size_t bytes)
{
    const any_word *left = first, *right = second;
    while (bytes && *left++ == *right++) bytes -= sizeof *left;
    return !bytes;
}

/* The program may have a malloc of its own, with hooks in it. */
static void *map(size_t bytes)
{
    void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) abort();
    return start;
}

/* An outgrown table stays mapped, since a signal may have interrupted a fast path that uses it. */
static void *map_table(struct shadow_storage *storage, size_t bytes)
{
    storage->mappings[storage->mapping_count] = (struct mapping){map(bytes), bytes};
    return storage->mappings[storage->mapping_count++].start;
}

/* A scan may read a little past the last id. */
static size_t bytes_for_pages(size_t capacity)
{
    return sizeof(any_word) + capacity * (2 * sizeof(struct page_entry) + sizeof(uintptr_t) +
                                          sizeof(struct page_shadow) + sizeof unwatched_bytes);
}

static void empty_pages(struct shadow *shadow)
{
    struct shadow_storage *storage = shadow->storage;
    size_t capacity = storage->page_capacity;
    if (capacity < MOST_PAGES) {
        if (capacity) madvise(shadow->pages, bytes_for_pages(capacity), MADV_DONTNEED);
        storage->page_capacity = capacity = capacity ? GROWTH * capacity : FIRST_CAPACITY;
        shadow->pages = map_table(storage, bytes_for_pages(capacity));
        storage->tagged_keys = (void *)(shadow->pages + 2 * capacity);
        storage->shadows = (void *)(storage->tagged_keys + capacity);
        storage->byte_ids = (void *)(storage->shadows + capacity);
    }
    for (size_t i = 0; i < 2 * capacity; i++) shadow->pages[i] = solo_no_page;
    shadow->page_mask = 2 * capacity - 1;
    storage->page_count = storage->shadow_count = 0;
}

static void empty_sites(struct shadow *shadow)
{
    enum { SLOTS_FOR_EACH = 4 };
    struct shadow_storage *storage = shadow->storage;
    size_t capacity = storage->site_capacity;
    if (capacity < MOST_SITES) {
        storage->site_capacity = capacity = capacity ? GROWTH * capacity : FIRST_CAPACITY;
        size_t table_bytes = SLOTS_FOR_EACH * capacity * sizeof *shadow->sites;
        size_t list_bytes = (capacity + 1) * sizeof *storage->site_list;
        char *memory = map_table(storage, table_bytes + list_bytes + capacity * sizeof(site_id));
        shadow->sites = (void *)memory;
        storage->site_list = (void *)(memory + table_bytes);
        storage->listed_sites = (void *)(memory + table_bytes + list_bytes);
    }
    clear(shadow->sites, SLOTS_FOR_EACH * capacity * sizeof *shadow->sites);
    shadow->site_mask = SLOTS_FOR_EACH * capacity - 1;
    storage->site_count = 0;
    storage->unloads = shmemx_race_port.unloads;
}

static size_t storage_bytes(void)
{
    return sizeof(struct shadow_storage) + MOST_RUNS * sizeof(struct run);
}

static void open_storage(struct shadow *shadow)
{
    struct shadow_storage *storage = map(storage_bytes());
    storage->is_busy = true;
    storage->runs = (void *)(storage + 1);
    storage->last_active = &storage->first_active;
    shadow->storage = storage;
    empty_pages(shadow);
    empty_sites(shadow);
    storage->is_busy = false;
}

void solo_shadow_close(struct shadow *shadow)
{
    struct shadow_storage *storage = shadow->storage;
    if (!storage) return;
    for (size_t i = 0; i < storage->mapping_count; i++)
        munmap(storage->mappings[i].start, storage->mappings[i].bytes);
    munmap(storage, storage_bytes());
}

/* In the order in which the sites were first used. So a load that polls a flag comes before the
 * accesses that the flag guards. */
static void hand_runs_over(struct shadow_storage *storage)
{
    for (size_t i = 0; i < storage->listed_count; i++) {
        struct site *site = &storage->site_list[storage->listed_sites[i]];
        for (uint32_t next = site->first_run; next && shmemx_race_port.on;) {
            const struct run *run = &storage->runs[next - 1];
            shmemx_race_port.accesses((const void *)run->start, run->bytes, run->count, run->step,
                                      site->writes, site->caller);
            next = run->next;
        }
        site->first_run = site->last_run = 0;
    }
    storage->listed_count = storage->run_count = 0;
}

static void list_site(struct shadow_storage *storage, site_id number)
{
    size_t place = storage->listed_count++;
    for (; place && storage->listed_sites[place - 1] > number; place--)
        storage->listed_sites[place] = storage->listed_sites[place - 1];
    storage->listed_sites[place] = number;
}

static bool extend(struct run *run, uintptr_t start, uint32_t bytes)
{
    enum { LONGEST_STEP = 1 << 24 };
    uintptr_t distance = start - run->start;
    if (run->bytes != bytes) return false;
    if (run->count == 1 && distance < LONGEST_STEP) run->step = (uint32_t)distance;
    if (distance != (uintptr_t)run->count * run->step) return false;
    run->count++;
    return true;
}

static SOLO_NOINLINE void add_run(struct shadow_storage *storage, site_id number, struct run run)
{
    struct site *site = &storage->site_list[number];
    if (storage->run_count == MOST_RUNS) hand_runs_over(storage);
    storage->runs[storage->run_count++] = run;
    if (!site->last_run) list_site(storage, number);
    *(site->last_run ? &storage->runs[site->last_run - 1].next : &site->first_run) =
        (uint32_t)storage->run_count;
    site->last_run = (uint32_t)storage->run_count;
}

/* Adds a run, or lengthens the site's last one with it. */
SOLO_INLINE void add_pieces(struct shadow_storage *storage, site_id id, struct run run)
{
    site_id number = id & ~SITE_STORES;
    uint32_t last_run = storage->site_list[number].last_run;
    if (run.bytes == run.step) run = (struct run){run.start, run.bytes * run.count, 1};
    if (run.count > 1 || !last_run || !extend(&storage->runs[last_run - 1], run.start, run.bytes))
        add_run(storage, number, run);
}

/* How many ids the two have in common from their starts, up to `most`. */
SOLO_INLINE size_t common_length(const site_id *first, const site_id *second, size_t most)
{
    enum { AT_ONCE = sizeof(uint64_t) / sizeof(site_id) };
    for (size_t length = 0; length < most; length += AT_ONCE) {
        uint64_t left, right;
        __builtin_memcpy(&left, &first[length], sizeof left);
        __builtin_memcpy(&right, &second[length], sizeof right);
        if (left != right)
            return solo_min(length + (size_t)__builtin_ctzl(left ^ right) / 16, most);
    }
    return most;
}

/* After how many ids a stretch repeats itself, or `count`. Most loops leave all lines alike, and
 * one over structs or small blocks leaves all of those alike. */
SOLO_INLINE size_t find_period(const site_id *ids, size_t count, size_t per_line)
{
    enum { FEWEST_REPEATS = 4 };
    size_t longest = count / FEWEST_REPEATS;
    if (per_line > longest) return count;
    if (common_length(ids, ids + per_line, count - per_line) == count - per_line) return per_line;
    for (size_t period = 2, in_vain = 0; period <= longest && in_vain < count; period++) {
        size_t length = common_length(ids, ids + period, count - period);
        if (length == count - period) return period;
        in_vain += length;
    }
    return count;
}

/* Makes a run of each stretch of equal ids in one period, and clears all. */
SOLO_INLINE void scan_lines(struct shadow_storage *storage, site_id *ids, size_t lines,
                            uintptr_t start, size_t granule)
{
    const size_t per_line = SHADOWED_LINE / granule, count = lines * per_line;
    const size_t period = find_period(ids, count, per_line), step = period * granule;
    const size_t repeats = count / period, rest = count % period;
    for (size_t from = 0, to; from < period; from = to) {
        /* The last period is cut short, so a stretch ends where that does. */
        size_t end = from < rest ? rest : period;
        to = from + 1 + common_length(ids + from, ids + from + 1, end - from - 1);
        if (ids[from])
            add_pieces(storage, ids[from],
                       (struct run){start + from * granule, (uint32_t)((to - from) * granule),
                                    (uint32_t)(repeats + (from < rest)), (uint32_t)step});
    }
    clear(ids, count * sizeof *ids);
}

SOLO_INLINE void scan(struct shadow_storage *storage, site_id *ids, bool *dirty, uintptr_t page,
                      size_t granule)
{
    for (size_t first = 0, end; first < SHADOW_LINES; first = end) {
        uint64_t eight;
        __builtin_memcpy(&eight, &dirty[first / 8 * 8], sizeof eight);
        end = eight ? first / 8 * 8 + (size_t)__builtin_ctzl(eight) / 8 : first / 8 * 8 + 8;
        for (first = end; eight && end < SHADOW_LINES && dirty[end]; end++) dirty[end] = false;
        if (end > first)
            scan_lines(storage, &ids[first * SHADOWED_LINE / granule], end - first,
                       page + first * SHADOWED_LINE, granule);
    }
}

/* Its entry, or the empty one where it belongs. */
static struct page_entry *find_page(const struct shadow *shadow, uintptr_t key)
{
    size_t slot = (key - 1) & shadow->page_mask;
    while (shadow->pages[slot].key && shadow->pages[slot].key != key)
        slot = (slot + 1) & shadow->page_mask;
    return &shadow->pages[slot];
}

static void flush(struct shadow *shadow)
{
    struct shadow_storage *storage = shadow->storage;
    /* What the detector watches may change at any synchronisation. */
    while (storage->tagged_count) {
        struct page_entry *entry = find_page(shadow, storage->tagged_keys[--storage->tagged_count]);
        entry->tags[0] = entry->tags[1] = NO_TAG;
        entry->is_active = false;
    }
    for (struct page_shadow *page = storage->first_active; page; page = page->next_active) {
        scan(storage, page->words, page->dirty_words, page->start, SHADOWED_WORD);
        scan(storage, page->bytes, page->dirty_bytes, page->start, 1);
    }
    storage->first_active = NULL;
    storage->last_active = &storage->first_active;
    hand_runs_over(storage);
}

static void hand_poll_over(struct shadow *shadow)
{
    struct poll poll = shadow->poll;
    shadow->poll.address = NULL;
    if (poll.address && shmemx_race_port.on)
        shmemx_race_port.polled(poll.address, poll.bytes, poll.caller);
}

void solo_shadow_flush(struct shadow *shadow)
{
    struct shadow_storage *storage = shadow->storage;
    hand_poll_over(shadow);
    if (!storage || !storage->tagged_count || storage->is_busy) return;
    storage->is_busy = true;
    flush(shadow);
    storage->is_busy = false;
}

static void activate(struct shadow_storage *storage, struct page_entry *entry, uintptr_t start)
{
    storage->tagged_keys[storage->tagged_count++] = entry->key;
    entry->is_active = true;
    if (!shmemx_race_port.on || !shmemx_race_port.watches((const void *)start, SHADOWED_PAGE)) {
        entry->shadow = (struct page_shadow *)&unwatched;
        return;
    }
    if (!entry->own_shadow) entry->own_shadow = (uint32_t)++storage->shadow_count;
    struct page_shadow *page = entry->shadow = &storage->shadows[entry->own_shadow - 1];
    page->bytes = storage->byte_ids[entry->own_shadow - 1];
    /* A fast path that a signal had interrupted has written here after a flush. */
    if (!are_equal(page, &unwatched, offsetof(struct page_shadow, next_active))) {
        clear(page, offsetof(struct page_shadow, bytes));
        clear(page->bytes, sizeof unwatched_bytes);
    }
    page->start = start;
    page->next_active = NULL;
    *storage->last_active = page;
    storage->last_active = &page->next_active;
}

static struct page_shadow *obtain_page(struct shadow *shadow, uintptr_t start)
{
    uintptr_t key = start / SHADOWED_PAGE + 1;
    struct page_entry *first = &shadow->pages[(key - 1) & shadow->page_mask];
    struct page_entry *place = find_page(shadow, key), entry = *place;
    shadow->storage->page_count += !entry.key;
    entry.key = key;
    if (!entry.is_active) activate(shadow->storage, &entry, start);
    /* A watcher must hear of every access. */
    entry.tags[0] = shmemx_race_port.before_load ? NO_TAG : start;
    entry.tags[1] = shmemx_race_port.before_store ? NO_TAG : start;
    *place = *first;
    *first = entry;
    return entry.shadow;
}

static site_id obtain_site(struct shadow *shadow, uintptr_t page, bool writes, const void *caller)
{
    struct shadow_storage *storage = shadow->storage;
    uintptr_t key = solo_site_key(shadow, writes, caller);
    size_t first = solo_site_slot(key) & shadow->site_mask, slot = first;
    while (shadow->sites[slot].key && shadow->sites[slot].key != key)
        slot = (slot + 1) & shadow->site_mask;
    struct site_entry entry = shadow->sites[slot];
    if (!entry.key) {
        storage->site_list[++storage->site_count] =
            (struct site){shmemx_race_port.keep_caller((const void *)page, SHADOWED_PAGE, caller),
                          .writes = writes};
        entry = (struct site_entry){key, (storage->site_count | (writes ? SITE_STORES : 0)) *
                                             EACH_OF_FOUR_IDS};
    }
    shadow->sites[slot] = shadow->sites[first];
    shadow->sites[first] = entry;
    return (site_id)entry.ids;
}

static void add_within_page(struct shadow *shadow, uintptr_t address, size_t bytes, bool writes,
                            const void *caller)
{
    struct shadow_storage *storage = shadow->storage;
    bool lacks_pages = storage->page_count == storage->page_capacity;
    bool lacks_sites = storage->site_count == storage->site_capacity ||
                       storage->unloads != shmemx_race_port.unloads;
    if (lacks_pages || lacks_sites) flush(shadow);
    if (lacks_pages) empty_pages(shadow);
    if (lacks_sites) empty_sites(shadow);

    size_t offset = address % SHADOWED_PAGE, last = offset + bytes - 1;
    struct page_shadow *page = obtain_page(shadow, address - offset);
    if (page == &unwatched) return;
    site_id id = obtain_site(shadow, address - offset, writes, caller);
    bool has_words = (address | bytes) % SHADOWED_WORD == 0;
    site_id *ids = has_words ? page->words : page->bytes, sufficient = writes ? SITE_STORES : 1;
    unsigned shift = has_words ? __builtin_ctz(SHADOWED_WORD) : 0;
    for (size_t i = offset >> shift, end = (last >> shift) + 1; i < end; i++)
        ids[i] = ids[i] < sufficient ? id : ids[i];
    for (size_t line = offset / SHADOWED_LINE; line <= last / SHADOWED_LINE; line++)
        (has_words ? page->dirty_words : page->dirty_bytes)[line] = true;
}

void solo_shadow_add(struct shadow *shadow, uintptr_t address, size_t bytes, bool writes,
                     const void *caller)
{
    if (!shadow->storage) open_storage(shadow);
    struct shadow_storage *storage = shadow->storage;
    hand_poll_over(shadow);
    if (storage->is_busy || bytes > SHADOWED_PAGE) {
        solo_shadow_flush(shadow);
        if (shmemx_race_port.on)
            shmemx_race_port.access((const void *)address, bytes, writes, caller);
        return;
    }
    storage->is_busy = true;
    size_t in_first = solo_min(bytes, SHADOWED_PAGE - address % SHADOWED_PAGE);
    add_within_page(shadow, address, in_first, writes, caller);
    if (bytes > in_first)
        add_within_page(shadow, address + in_first, bytes - in_first, writes, caller);
    storage->is_busy = false;
}
