/* The access history. */
#include "observe/race/history.h"

#include "observe/race/objects.h"

#include <string.h>

enum { CELLS = SOLO_HISTORY_PAGE / SOLO_CELL_BYTES };

/* Pages are never removed, so each PE may remember where they are. */
static struct known_page {
    uint64_t key;
    struct solo_cell *cells; /* once it is known to be split */
    struct solo_cell *page;
} known_pages[1 << 15];

static size_t capacity_of(const struct solo_cell *cell)
{
    return cell->size_class ? ((size_t)SOLO_ARENA_UNIT << cell->size_class) / sizeof *cell->records
                            : SOLO_COUNT(cell->records);
}

static bool grow(struct solo_cell *cell)
{
    enum { FIRST_CLASS = 3, LAST_CLASS = 15 };
    unsigned size_class = cell->size_class ? cell->size_class + 1U : FIRST_CLASS;
    solo_ref more = size_class <= LAST_CLASS ? solo_arena_take(size_class) : 0;
    if (!more) return false;
    memcpy(solo_arena_at(more), solo_cell_records(cell), cell->count * sizeof *cell->records);
    if (cell->size_class) solo_arena_give_back(cell->more, cell->size_class);
    cell->more = more;
    cell->size_class = (uint8_t)size_class;
    return true;
}

static void note_loss(const struct solo_record *record)
{
    solo_note_gap(SOLO_GAP_RACE_HISTORY);
    if (solo_publishes(record)) solo_race_actor_table->has_lost_a_write = true;
}

static struct solo_record *append(struct solo_cell *cell, const struct solo_record *record)
{
    if (cell->count == capacity_of(cell) && !grow(cell)) {
        cell->has_lost_a_write |= solo_publishes(record);
        note_loss(record);
        return NULL;
    }
    return memcpy(&solo_cell_records(cell)[cell->count++], record, sizeof *record);
}

static bool is_twin(const struct solo_record *a, const struct solo_record *b)
{
    return a->epoch == b->epoch && a->site == b->site && a->kind == b->kind &&
           a->batch == b->batch && a->routine == b->routine;
}

static struct solo_shape shape_of(const struct solo_record *record)
{
    return (struct solo_shape){{record->bytes}, record->first, record->end, record->is_strided};
}

static void set_shape(struct solo_record *record, const struct solo_shape *shape)
{
    record->bytes = shape->pattern;
    record->first = (uint16_t)shape->first;
    record->end = shape->end;
    record->is_strided = shape->is_strided;
}

/* The page is locked. */
static bool split(struct solo_cell *page)
{
    solo_ref ref = solo_arena_claim(CELLS * sizeof *page);
    if (!ref) return false;
    struct solo_cell *cells = solo_arena_at(ref);
    for (const struct solo_record *whole = solo_cell_records(page), *end = whole + page->count;
         whole < end; whole++) {
        struct solo_record part = *whole;
        part.witnesses = 0;
        struct solo_shape shape = shape_of(whole);
        for (uint32_t cell = shape.first / SOLO_CELL_BYTES; cell * SOLO_CELL_BYTES < shape.end;
             cell++)
            if ((part.bytes = solo_shape_in_cell(&shape, cell * SOLO_CELL_BYTES)))
                append(&cells[cell], &part);
    }
    if (page->size_class) solo_arena_give_back(page->more, page->size_class);
    page->count = page->size_class = 0;
    page->more = ref;
    page->is_split = true;
    return true;
}

static void add_to_page(struct solo_touch *touch, struct solo_cell *page,
                        const struct solo_shape *fresh, const char *start)
{
    struct solo_record *records = solo_cell_records(page), *kept = records;
    for (struct solo_record *earlier = records; earlier < records + page->count; earlier++) {
        struct solo_shape shape = shape_of(earlier);
        uint32_t shared = solo_shapes_meet(&shape, fresh);
        if (shared < SOLO_HISTORY_PAGE) {
            touch->has_met_a_write |= earlier->kind & SOLO_WRITES;
            earlier->witnesses = 0; /* which shares its place with the shape */
            if (solo_judge(touch, earlier, start + shared)) solo_shape_subtract(&shape, fresh);
            if (solo_shape_is_empty(&shape)) continue;
            set_shape(earlier, &shape);
        }
        if (kept != earlier) *kept = *earlier;
        kept++;
    }
    page->count = (uint16_t)(kept - records);
    for (struct solo_record *twin = kept; twin-- > records;) {
        struct solo_shape both = shape_of(twin);
        if (!solo_patterns_are_equal(&both, fresh) || both.first > fresh->end ||
            both.end < fresh->first || !is_twin(twin, &touch->record))
            continue;
        both.first = (uint32_t)solo_min(both.first, fresh->first);
        both.end = (uint32_t)solo_max(both.end, fresh->end);
        set_shape(twin, &both);
        return;
    }
    struct solo_record *added = append(page, &touch->record);
    if (added) set_shape(added, fresh);
}

/* Gives an atomic write its place in the chain. */
static void add_update(struct solo_touch *touch, struct solo_record *added, uint32_t previous)
{
    const struct solo_record *fresh = &touch->record;
    struct solo_update *update = solo_ring_add(&solo_updates);
    touch->update = solo_updates.last;
    *update = (struct solo_update){
        touch->update, previous, fresh->batch, 0, {fresh->epoch, fresh->source}, touch->value};
    added->has_update = true;
    added->source = touch->update;
}

static void add_to_cell(struct solo_touch *touch, struct solo_cell *cell, uint64_t bytes,
                        const char *start)
{
    const struct solo_record *fresh = &touch->record;
    struct solo_record *twin = NULL, *added;
    bool is_update = solo_publishes(fresh) && fresh->kind & SOLO_IS_ATOMIC;
    uint32_t previous = 0;
    solo_spin_lock(&cell->lock);
    struct solo_record *records = solo_cell_records(cell), *kept = records;
    for (size_t i = 0; cell->size_class && i < cell->count; i++) __builtin_prefetch(&records[i], 1);
    /* Long loops of atomics over an array share records. One word on its own keeps its chain. */
    enum { LONG_LOOP = 1024 };
    bool may_share =
        !is_update || (touch->actor->issued_in_tick > LONG_LOOP && !(fresh->kind & SOLO_IS_SIGNAL));
    bool is_covered = false;
    for (struct solo_record *earlier = records, *end = records + cell->count; earlier < end;
         earlier++) {
        uint64_t shared = earlier->bytes & bytes;
        touch->has_met_a_write |= shared && earlier->kind & SOLO_WRITES;
        if (shared && solo_judge(touch, earlier, start + __builtin_ctzl(shared))) {
            if (is_update && !earlier->has_update && !earlier->witnesses && shared == bytes &&
                earlier->epoch == fresh->epoch && earlier->batch == fresh->batch) {
                is_covered = true;
            } else {
                if (earlier->has_update && earlier->kind == fresh->kind &&
                    solo_epoch_actor(earlier->epoch) == touch->actor->number)
                    previous = earlier->source;
                if (!(earlier->bytes &= ~bytes)) continue;
            }
        }
        if (kept != earlier) *kept = *earlier;
        if (may_share && !kept->witnesses && is_twin(kept, fresh)) twin = kept;
        kept++;
    }
    cell->count = (uint16_t)(kept - records);
    if (twin && !is_covered) {
        twin->bytes |= bytes;
        twin->has_update = false;
        twin->source = fresh->source;
    } else if (!is_covered && (added = append(cell, fresh))) {
        added->bytes = bytes;
        if (is_update) add_update(touch, added, previous);
    }
    solo_spin_unlock(&cell->lock);
}

static struct known_page *place_for(uint64_t key)
{
    return &known_pages[(key + (key >> 34) * 0x9e37) % SOLO_COUNT(known_pages)];
}

/* NULL if the page has no history, or there is no room for it. */
static struct known_page *find_page(uint64_t position, bool creates)
{
    uint64_t key = position / SOLO_HISTORY_PAGE;
    struct known_page *known = place_for(key);
    if (known->key == key && known->page) return known;
    struct solo_cell *page =
        creates ? solo_arena_obtain(key, sizeof(struct solo_cell)) : solo_arena_find(key);
    if (!page) return NULL;
    *known = (struct known_page){key, 0, page};
    return known;
}

/* Returns the page, locked, unless it is split: `known` then has its cells. */
static struct solo_cell *lock_whole(struct known_page *known, size_t most_records)
{
    struct solo_cell *page = known->page;
    if (known->cells) return NULL;
    solo_spin_lock(&page->lock);
    if (!page->is_split && (page->count < most_records || !split(page))) return page;
    known->cells = solo_arena_at(page->more);
    solo_spin_unlock(&page->lock);
    return NULL;
}

/* Adds the bytes of a range that the shape's pattern picks out. A stride starts with a piece. */
static void add_pattern(struct solo_touch *touch, const char *address, size_t bytes,
                        struct solo_shape shape)
{
    enum { MOST_FOR_SHORT = 12, MOST_FOR_LONG = 96 };
    uint64_t start = solo_position(address, touch->pe, solo_is_writable(address, 1));
    size_t most_records = touch->record.kind & SOLO_IS_ATOMIC ? 0
                          : bytes > SOLO_CELL_BYTES           ? MOST_FOR_LONG
                                                              : MOST_FOR_SHORT;
    for (uint64_t position = start, count; position < start + bytes; position += count) {
        size_t first = position % SOLO_HISTORY_PAGE;
        count = solo_min(SOLO_HISTORY_PAGE - first, start + bytes - position);
        const char *page_start = address + (position - start) - first;
        shape.first = (uint32_t)first;
        shape.end = (uint32_t)(first + count);
        if (shape.is_strided)
            shape.phase = (uint16_t)((position - start + first * (shape.step - 1U)) % shape.step);
        struct known_page *known = find_page(position, true);
        struct solo_cell *page = known ? lock_whole(known, most_records) : NULL;
        if (page && page->count < most_records) add_to_page(touch, page, &shape, page_start);
        else if (page || !known) note_loss(&touch->record);
        if (page) solo_spin_unlock(&page->lock);
        for (size_t at = solo_round_down(first, SOLO_CELL_BYTES);
             known && !page && at < first + count; at += SOLO_CELL_BYTES) {
            uint64_t mask = solo_shape_in_cell(&shape, (uint32_t)at);
            if (mask)
                add_to_cell(touch, &known->cells[at / SOLO_CELL_BYTES], mask, page_start + at);
        }
    }
}

void solo_history_add(struct solo_touch *touch, struct solo_span span)
{
    if (!span.piece_bytes) return;
    if (span.pieces > 1 && span.step <= SOLO_CELL_BYTES && solo_is_power_of_two(span.step)) {
        uint64_t pattern = 0;
        for (size_t at = 0; at < SOLO_CELL_BYTES; at += span.step)
            pattern |= solo_byte_mask(at, solo_min(span.piece_bytes, span.step));
        size_t shift = (uintptr_t)span.start % SOLO_CELL_BYTES;
        add_pattern(
            touch, span.start, solo_extent(span),
            (struct solo_shape){{pattern << shift | pattern >> (-shift % SOLO_CELL_BYTES)}});
        return;
    }
    enum { LONGEST_STEP = SOLO_HISTORY_PAGE / 2 };
    if (span.pieces > 2 && span.piece_bytes < span.step && span.step <= LONGEST_STEP) {
        add_pattern(touch, span.start, solo_extent(span),
                    (struct solo_shape){.step = (uint16_t)span.step,
                                        .piece = (uint16_t)span.piece_bytes,
                                        .is_strided = true});
        return;
    }
    for (size_t i = 0; i < span.pieces; i++)
        add_pattern(touch, span.start + i * span.step, span.piece_bytes,
                    (struct solo_shape){{UINT64_MAX}});
}

void solo_history_prefetch(const void *symmetric_address, int pe)
{
    uint64_t position = solo_position(symmetric_address, pe, true);
    const struct solo_cell *cells = place_for(position / SOLO_HISTORY_PAGE)->cells;
    if (!cells) return;
    __builtin_prefetch(&cells[position % SOLO_HISTORY_PAGE / SOLO_CELL_BYTES], 1);
    __builtin_prefetch(&cells[position % SOLO_HISTORY_PAGE / SOLO_CELL_BYTES].records[2], 1);
}

struct solo_cell *solo_history_lock(const void *address, int pe)
{
    uint64_t position = solo_position(address, pe, true);
    struct known_page *known = find_page(position, false);
    struct solo_cell *page = known ? lock_whole(known, 0) : NULL;
    if (page) {
        solo_race_actor_table->has_lost_a_write = true;
        solo_spin_unlock(&page->lock);
    }
    if (page || !known) return NULL;
    struct solo_cell *cell = &known->cells[position % SOLO_HISTORY_PAGE / SOLO_CELL_BYTES];
    solo_spin_lock(&cell->lock);
    return cell;
}

void solo_history_retract(const void *address, int pe, const struct solo_update *update)
{
    struct solo_cell *cell = solo_history_lock(address, pe);
    if (!cell) return;
    for (struct solo_record *record = solo_cell_records(cell), *end = record + cell->count;
         record < end; record++) {
        if (!record->has_update || record->source != update->number ||
            solo_epoch_pe(record->epoch) != solo.me)
            continue;
        record->source = update->previous;
        record->has_update = update->previous != 0;
        if (!update->previous) record->kind &= ~(unsigned)(SOLO_WRITES | SOLO_ADDS | SOLO_SETS);
    }
    solo_spin_unlock(&cell->lock);
}

struct solo_record *solo_cell_isolate(struct solo_cell *cell, unsigned index, uint64_t mask)
{
    struct solo_record part = solo_cell_records(cell)[index];
    if (!(part.bytes & ~mask) || (cell->count == capacity_of(cell) && !grow(cell)))
        return &solo_cell_records(cell)[index];
    solo_cell_records(cell)[index].bytes &= ~mask;
    part.bytes &= mask;
    return append(cell, &part);
}

static void forget_in_page(struct known_page *known, const char *page_start, size_t first,
                           size_t end, struct solo_touch *last_use)
{
    struct solo_cell *page = lock_whole(known, SIZE_MAX);
    const struct solo_shape range = {{UINT64_MAX}, (uint32_t)first, (uint32_t)end};
    for (unsigned i = page ? page->count : 0; i--;) {
        struct solo_record *record = &solo_cell_records(page)[i], tail = *record;
        if (record->first >= end || record->end <= first) continue;
        struct solo_record judged = *record;
        judged.witnesses = 0; /* which shares its place with the range */
        struct solo_shape shape = shape_of(record);
        uint32_t shared = solo_shapes_meet(&shape, &range);
        if (last_use && shared < SOLO_HISTORY_PAGE)
            solo_judge(last_use, &judged, page_start + shared);
        tail.first = (uint16_t)end;
        record->end = first;
        if (record->first >= first) *record = solo_cell_records(page)[--page->count];
        if (tail.first < tail.end) append(page, &tail);
    }
    if (page) solo_spin_unlock(&page->lock);
    for (size_t at = solo_round_down(first, SOLO_CELL_BYTES); !page && at < end;
         at += SOLO_CELL_BYTES) {
        struct solo_cell *cell = &known->cells[at / SOLO_CELL_BYTES];
        if (!cell->count) continue;
        solo_spin_lock(&cell->lock);
        struct solo_record *records = solo_cell_records(cell);
        uint64_t bytes = solo_shape_in_cell(&range, (uint32_t)at);
        for (unsigned i = cell->count; i--;) {
            uint64_t shared = records[i].bytes & bytes;
            if (last_use && shared)
                solo_judge(last_use, &records[i], page_start + at + __builtin_ctzl(shared));
            if (!(records[i].bytes &= ~bytes)) records[i] = records[--cell->count];
        }
        solo_spin_unlock(&cell->lock);
    }
}

void solo_history_forget(const void *address, size_t bytes, struct solo_touch *last_use)
{
    uint64_t start = solo_position(address, solo.me, last_use != NULL);
    for (uint64_t position = start, count; position < start + bytes; position += count) {
        size_t first = position % SOLO_HISTORY_PAGE;
        count = solo_min(SOLO_HISTORY_PAGE - first, start + bytes - position);
        struct known_page *known = find_page(position, false);
        if (known)
            forget_in_page(known, (const char *)address + (position - start) - first, first,
                           first + count, last_use);
    }
}
