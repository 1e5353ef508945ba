/* The access history: a direct-mapped table of chunks, each with its records from oldest to newest.
 * Symmetric memory has one table for the whole job, and private memory one per PE. */
#include "tools/race/history.h"

#include "pe/report.h"

#include <string.h>
#include <sys/mman.h>

enum { RECORDS = 7, SHARED_CHUNKS = 1 << 20, PRIVATE_CHUNKS = 1 << 17 };

struct chunk {
    _Alignas(SOLO_LINE) solo_spinlock lock;
    unsigned count;
    uint64_t key;
    uint64_t lossy_era; /* when it last lost track of a write, or 0 */
    struct solo_record records[RECORDS];
};

static struct chunk *shared_chunks, *private_chunks;

size_t solo_history_bytes(void) { return SHARED_CHUNKS * sizeof(struct chunk); }

void solo_history_open(char *memory)
{
    shared_chunks = (void *)memory;
    private_chunks = mmap(NULL, PRIVATE_CHUNKS * sizeof(struct chunk), PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (private_chunks == MAP_FAILED)
        solo_fail_setup("has no address space for --races: raise `ulimit -v`");
}

/* A byte's number in its table. */
static uint64_t position_of(const void *address, int pe, bool symmetric)
{
    return symmetric ? (uint64_t)pe << 48 | solo_place(address) : (uintptr_t)address;
}

/* Neighbouring chunks stay neighbours, and each 16 MiB starts somewhere of its own. */
static struct chunk *chunk_for(uint64_t key, bool symmetric)
{
    uint64_t index = key + solo_mix(key >> 18);
    return symmetric ? &shared_chunks[index % SHARED_CHUNKS]
                     : &private_chunks[index % PRIVATE_CHUNKS];
}

static uint64_t mask_of(size_t first, size_t count)
{
    return (count == SOLO_CHUNK_BYTES ? UINT64_MAX : ((uint64_t)1 << count) - 1) << first;
}

/* Whether reading its bytes synchronises with its operation. */
static bool publishes(const struct solo_record *record)
{
    return (record->kind & (SOLO_WRITES | SOLO_IS_REMOTE)) == (SOLO_WRITES | SOLO_IS_REMOTE);
}

static bool same_pe(const struct solo_record *record)
{
    return solo_actor_of(record->epoch)->pe == solo.me;
}

static bool conflicts(const struct solo_record *a, const struct solo_record *b)
{
    unsigned either = a->kind | b->kind, both = a->kind & b->kind;
    if (!(either & SOLO_WRITES)) return false;
    if (both & SOLO_IS_ATOMIC) {
        if (either & SOLO_IS_WAIT) return false;
        return a->type != b->type ||
               (!(either & SOLO_IS_SIGNAL) && (a->kind ^ b->kind) & SOLO_IN_SHARED_DOMAIN);
    }
    /* Races among one PE's own loads and stores are ThreadSanitizer's business. */
    return !((both & SOLO_IS_PLAIN || (either & SOLO_IS_PLAIN && either & SOLO_IS_WAIT)) &&
             same_pe(a));
}

static enum solo_order order_of(const struct solo_record *earlier, const struct solo_touch *touch)
{
    const struct solo_actor *actor = touch->actor;
    if (!solo_knows(actor, earlier->epoch)) return SOLO_CONCURRENT;
    if (!(earlier->kind & SOLO_IS_DEFERRED) || earlier->epoch == touch->record.epoch ||
        solo_is_forgotten(earlier->epoch))
        return SOLO_ORDERED_BEFORE;
    const struct solo_operation *operation = solo_operation_at(earlier->epoch);
    if (!operation || solo_knows(actor, solo_peek(&operation->completed)))
        return SOLO_ORDERED_BEFORE;
    /* That an atomic has landed does not mean that its result has come back. */
    bool awaits_reply = (earlier->kind & (SOLO_WRITES | SOLO_IS_REMOTE)) == SOLO_WRITES;
    if (!awaits_reply && solo_operation_has_landed(actor, operation)) return SOLO_ORDERED_BEFORE;
    if (touch->obeys_fences && earlier->kind & SOLO_IS_REMOTE && same_pe(earlier) &&
        earlier->context == touch->record.context &&
        solo_knows(actor, solo_peek(&operation->fenced)))
        return SOLO_ORDERED_BEFORE;
    enum solo_order order =
        solo_knows(actor, solo_peek(&operation->barriered)) ? SOLO_ONLY_BARRIERED : SOLO_INCOMPLETE;
    /* Its ring may have dropped it while it was being read. */
    atomic_thread_fence(memory_order_acquire);
    return solo_operation_at(earlier->epoch) ? order : SOLO_ORDERED_BEFORE;
}

/* Whether whatever would race with the earlier record would race with the new one too. */
static bool supersedes(const struct solo_record *fresh, const struct solo_record *earlier,
                       enum solo_order order)
{
    bool alike = fresh->kind == earlier->kind && fresh->type == earlier->type;
    if (alike && fresh->context == earlier->context &&
        solo_epoch_actor(fresh->epoch) == solo_epoch_actor(earlier->epoch))
        return true;
    return order == SOLO_ORDERED_BEFORE &&
           (alike || (fresh->kind & (SOLO_WRITES | SOLO_IS_ATOMIC)) == SOLO_WRITES);
}

static void note_loss(struct chunk *chunk, unsigned index)
{
    const struct solo_record *lost = &chunk->records[index];
    if (!publishes(lost)) return;
    /* A later write to the same word is chained to it. */
    for (unsigned i = index + 1; i < chunk->count; i++)
        if (publishes(&chunk->records[i]) && chunk->records[i].bytes == lost->bytes) return;
    chunk->lossy_era = solo_era();
}

static void append(struct chunk *chunk, const struct solo_record *record)
{
    for (struct solo_record *twin = chunk->records; twin < chunk->records + chunk->count; twin++) {
        if (twin->epoch != record->epoch || twin->site != record->site ||
            twin->kind != record->kind)
            continue;
        twin->bytes |= record->bytes;
        return;
    }
    if (chunk->count == RECORDS) {
        unsigned victim = 0;
        while (victim < RECORDS && publishes(&chunk->records[victim])) victim++;
        victim %= RECORDS;
        note_loss(chunk, victim);
        memmove(&chunk->records[victim], &chunk->records[victim + 1],
                (--chunk->count - victim) * sizeof *record);
    }
    chunk->records[chunk->count++] = *record;
}

static void add_to_chunk(const struct solo_touch *touch, struct chunk *chunk, uint64_t key,
                         uint64_t bytes, const char *address)
{
    struct solo_record fresh = touch->record, raced[RECORDS];
    enum solo_order orders[RECORDS];
    unsigned kept = 0, races = 0;
    fresh.bytes = bytes;
    solo_spin_lock(&chunk->lock);
    if (chunk->key != key) {
        for (unsigned i = 0; i < chunk->count; i++) note_loss(chunk, i);
        chunk->key = key;
        chunk->count = 0;
    }
    for (struct solo_record *earlier = chunk->records; earlier < chunk->records + chunk->count;
         earlier++) {
        if (earlier->bytes & bytes) {
            bool conflict = conflicts(earlier, &fresh);
            /* Atomics that agree are common, and looking up their operations is not cheap. */
            enum solo_order order = conflict || !(earlier->kind & SOLO_IS_DEFERRED)
                                        ? order_of(earlier, touch)
                                        : SOLO_INCOMPLETE;
            if (conflict && order != SOLO_ORDERED_BEFORE) {
                orders[races] = order;
                raced[races++] = *earlier;
            }
            if (touch->operation && publishes(earlier) && earlier->epoch != fresh.epoch)
                touch->operation->previous_on_word = earlier->epoch;
            if (supersedes(&fresh, earlier, order)) earlier->bytes &= ~bytes;
        }
        if (earlier->bytes) chunk->records[kept++] = *earlier;
    }
    chunk->count = kept;
    append(chunk, &fresh);
    if (publishes(&fresh) && !touch->operation) chunk->lossy_era = solo_era();
    solo_spin_unlock(&chunk->lock);
    for (unsigned i = 0; i < races; i++)
        solo_report_race(touch, &raced[i], orders[i],
                         address + __builtin_ctzl(raced[i].bytes & bytes));
}

/* Whether the chunk's newest record is the same access but for its line. Whatever races with this
 * one then races with that. It takes no lock: a look that a writer disturbs can only lose a race.
 */
static bool repeats(const struct chunk *chunk, uint64_t key, const struct solo_record *record,
                    uint64_t bytes)
{
#define PEEK(field) __atomic_load_n(&(field), __ATOMIC_RELAXED)
    unsigned count = PEEK(chunk->count);
    const struct solo_record *newest = &chunk->records[count ? count - 1 : 0];
    return count && PEEK(chunk->key) == key && PEEK(newest->epoch) == record->epoch &&
           PEEK(newest->kind) == record->kind && !(bytes & ~PEEK(newest->bytes));
}

static void prefetch(const struct chunk *chunk)
{
    for (size_t offset = 0; offset < sizeof *chunk; offset += 64)
        __builtin_prefetch((const char *)chunk + offset, 1);
}

void solo_history_add(const struct solo_touch *touch, const void *address, size_t bytes)
{
    bool symmetric = solo_is_writable(address, 1);
    /* Loops over arrays touch each element from several lines. Scalars keep all their lines. */
    bool is_loop = touch->record.kind & SOLO_IS_PLAIN && bytes > 4 * SOLO_CHUNK_BYTES;
    uint64_t start = position_of(address, touch->pe, symmetric);
    for (uint64_t position = start, count; position < start + bytes; position += count) {
        uint64_t first = position % SOLO_CHUNK_BYTES, key = position / SOLO_CHUNK_BYTES;
        count = solo_min(SOLO_CHUNK_BYTES - first, start + bytes - position);
        struct chunk *chunk = chunk_for(key, symmetric);
        uint64_t mask = mask_of(first, count);
        if (is_loop && repeats(chunk, key, &touch->record, mask)) continue;
        prefetch(chunk);
        add_to_chunk(touch, chunk, key, mask, (const char *)address + (position - start) - first);
    }
}

void solo_history_add_unchained(const struct solo_touch *touch, const void *address, uint64_t mask)
{
    uint64_t key = position_of(address, touch->pe, true) / SOLO_CHUNK_BYTES;
    prefetch(chunk_for(key + 4, true));
    add_to_chunk(touch, chunk_for(key, true), key, mask, address);
}

void solo_history_observe(const struct solo_touch *touch, const void *address, size_t bytes)
{
    uint64_t position = position_of(address, touch->pe, true), key = position / SOLO_CHUNK_BYTES,
             mask = mask_of(position % SOLO_CHUNK_BYTES, bytes);
    struct chunk *chunk = chunk_for(key, true);
    struct solo_record writes[RECORDS];
    unsigned count = 0;
    solo_spin_lock(&chunk->lock);
    bool lossy = !solo_era_is_forgotten(chunk->lossy_era);
    for (unsigned i = chunk->key == key ? chunk->count : 0; i--;)
        if (publishes(&chunk->records[i]) && chunk->records[i].bytes & mask)
            writes[count++] = chunk->records[i];
    solo_spin_unlock(&chunk->lock);
    if (lossy) solo_forget_the_past();
    for (unsigned i = 0; i < count; i++) {
        /* A put that is not known to have landed is being used as a flag. Only a wait may do so. */
        if (!(writes[i].kind & SOLO_IS_ATOMIC) &&
            order_of(&writes[i], touch) != SOLO_ORDERED_BEFORE) {
            if (!(touch->record.kind & SOLO_IS_WAIT)) continue;
            solo_report_race(touch, &writes[i], SOLO_CONCURRENT, address);
        }
        solo_operation_observe(touch->actor, writes[i].epoch, position ^ (uint64_t)i << 60);
    }
}

void solo_history_forget(const void *private_address, size_t bytes)
{
    uint64_t first = (uintptr_t)private_address / SOLO_CHUNK_BYTES,
             count = solo_min(bytes / SOLO_CHUNK_BYTES + 2, PRIVATE_CHUNKS);
    bool everything = count == PRIVATE_CHUNKS;
    for (uint64_t i = 0; i < count; i++) {
        struct chunk *chunk = everything ? &private_chunks[i] : chunk_for(first + i, false);
        if (chunk->count && (everything || chunk->key == first + i)) chunk->count = 0;
    }
}
