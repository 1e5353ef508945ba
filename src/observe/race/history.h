/* The accesses to each byte that a later one could still race with.
 *
 * A page starts with one list of records, each for a shape of bytes, which is all
 * that loops and large transfers need. When that list grows long, or an atomic comes, the page is
 * split into cells of 64 bytes with a list each. Lists grow as they must: a record goes only when a
 * later one stands for it. */
#pragma once

#include "observe/race/arena.h"
#include "observe/race/records.h"

struct solo_cell {
    solo_spinlock lock;
    uint16_t count;
    uint8_t size_class; /* of `more`; 0 while the records fit here */
    bool is_split : 1;  /* of a page, whose cells are then in `more` */
    bool has_lost_a_write : 1;
    union {
        struct solo_record records[3];
        solo_ref more;
    };
};
_Static_assert(sizeof(struct solo_cell) == SOLO_LINE, "a cell is what one access fetches");

SOLO_INLINE struct solo_record *solo_cell_records(struct solo_cell *cell)
{
    return cell->size_class ? solo_arena_at(cell->more) : cell->records;
}

/* Spans lie at this PE's own address of a symmetric object, or at any private address. */
void solo_history_add(struct solo_touch *touch, struct solo_span span);
void solo_history_prefetch(const void *symmetric_address, int pe);
/* For private memory, or else for a heap block, whose records are first judged against its freeing.
 */
void solo_history_forget(const void *address, size_t bytes, struct solo_touch *last_use);

/* This PE's last atomic write has left its word as it was, so nobody can learn anything from it. */
void solo_history_retract(const void *address, int pe, const struct solo_update *update);

/* The cell of a PE's symmetric byte, locked, or NULL if its page has no history. */
struct solo_cell *solo_history_lock(const void *address, int pe);
/* Moves a record's masked bytes to a record of their own, if it has others. Returns that one. */
struct solo_record *solo_cell_isolate(struct solo_cell *cell, unsigned index, uint64_t mask);
