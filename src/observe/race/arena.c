/* The memory that the detector's parts in all PEs share. Entries of the table are never removed, so
 * readers need no lock. */
#include "observe/race/arena.h"

struct entry {
    uint64_t key;
    solo_ref next;
    _Alignas(16) char contents[];
};

static struct {
    _Atomic uint64_t claimed;
    struct {
        _Alignas(SOLO_LINE) solo_spinlock lock;
        solo_ref first;
    } spares[32];
    /* Each holds one entry, so that a short run touches none of the buckets' many pages. */
    _Atomic solo_ref first_comers[256];
    _Atomic solo_ref buckets[];
} * header;

char *solo_arena;
static size_t bucket_count, header_units, all_units;

void solo_arena_open(char *memory, size_t bytes)
{
    header = (void *)(solo_arena = memory);
    bucket_count = solo_min(bytes / 1024, 1 << 20);
    header_units =
        solo_round_up(sizeof *header + bucket_count * sizeof *header->buckets, SOLO_LINE) /
        SOLO_ARENA_UNIT;
    all_units = solo_min(bytes, SOLO_LARGEST_ARENA) / SOLO_ARENA_UNIT;
}

solo_ref solo_arena_claim(size_t bytes)
{
    /* In stretches, so that PEs do not share cache lines or contend for the count. */
    enum { STRETCH_UNITS = 1024 };
    static size_t next, end;
    size_t units = solo_round_up(bytes, SOLO_LINE) / SOLO_ARENA_UNIT;
    if (units > end - next) {
        size_t wanted = solo_max(units, STRETCH_UNITS),
               start = header_units + atomic_fetch_add(&header->claimed, wanted);
        if (start + wanted > all_units) return 0;
        next = start;
        end = start + wanted;
    }
    next += units;
    return (solo_ref)(next - units);
}

solo_ref solo_arena_take(unsigned size_class)
{
    __typeof__(&header->spares[0]) spares = &header->spares[size_class];
    solo_spin_lock(&spares->lock);
    solo_ref ref = spares->first;
    if (ref) spares->first = *(solo_ref *)solo_arena_at(ref);
    solo_spin_unlock(&spares->lock);
    return ref ? ref : solo_arena_claim((size_t)SOLO_ARENA_UNIT << size_class);
}

void solo_arena_give_back(solo_ref ref, unsigned size_class)
{
    __typeof__(&header->spares[0]) spares = &header->spares[size_class];
    solo_spin_lock(&spares->lock);
    *(solo_ref *)solo_arena_at(ref) = spares->first;
    spares->first = ref;
    solo_spin_unlock(&spares->lock);
}

/* Neighbouring keys share a cache line of buckets. */
static _Atomic solo_ref *bucket_of(uint64_t key)
{
    return &header->buckets[(solo_mix(key >> 6) + key % 64) % bucket_count];
}

static void *search(solo_ref ref, uint64_t key)
{
    for (struct entry *entry; ref; ref = entry->next)
        if ((entry = solo_arena_at(ref))->key == key) return entry->contents;
    return NULL;
}

static _Atomic solo_ref *first_comer(uint64_t key)
{
    return &header->first_comers[solo_mix(key) % SOLO_COUNT(header->first_comers)];
}

void *solo_arena_find(uint64_t key)
{
    solo_ref first = *first_comer(key);
    void *found = search(first, key);
    return found || !first ? found : search(*bucket_of(key), key);
}

void *solo_arena_obtain(uint64_t key, size_t bytes)
{
    _Atomic solo_ref *bucket = first_comer(key);
    for (solo_ref first = *bucket, fresh = 0;;) {
        void *found = search(first, key);
        if (!found && first && bucket == first_comer(key)) {
            first = *(bucket = bucket_of(key));
            continue;
        }
        if (found || (!fresh && !(fresh = solo_arena_claim(sizeof(struct entry) + bytes))))
            return found;
        struct entry *entry = solo_arena_at(fresh);
        entry->key = key;
        entry->next = first;
        if (atomic_compare_exchange_strong(bucket, &first, fresh)) return entry->contents;
    }
}
