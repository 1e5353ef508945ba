/* The round that goes up the tree and back down. */
#include "coll/relay.h"

#include <string.h>

enum { CELL_BYTES = 56 };

struct cell {
    _Alignas(64) _Atomic uint64_t round;
    char payload[CELL_BYTES];
};

/* The part of a message that a member reads. */
struct awaited {
    int sender;
    const struct cell *cells;
    size_t offset, bytes;
};

enum direction { UP, DOWN };

size_t solo_relay_capacity(int members)
{
    /* The widest scalar from every member. */
    return solo_min(solo_max(16 * (size_t)members, SOLO_LEAST_STAGING), SOLO_MOST_RELAYED);
}

static size_t message_footprint(int members)
{
    return solo_round_up((solo_relay_capacity(members) / CELL_BYTES + 1) * sizeof(struct cell),
                         SOLO_LINE);
}

size_t solo_relay_footprint(int members) { return 2 * message_footprint(members); }

static struct cell *message_of(const struct solo_group *group, int member, enum direction direction)
{
    char *messages = (char *)(solo_group_slot(group, member) + 1);
    return (void *)(direction == UP ? messages : messages + message_footprint(group->members.size));
}

static uint32_t wake_bit(int sender) { return 1U << sender % 32; }

/* An empty message still has a cell. */
static size_t last_cell(size_t offset, size_t bytes)
{
    return (offset + solo_max(bytes, 1) - 1) / CELL_BYTES;
}

static void send(struct solo_group *group, enum direction direction, const char *data, size_t bytes)
{
    struct cell *cells = message_of(group, group->index, direction);
    for (size_t i = 0; i <= last_cell(0, bytes); i++) {
        if (bytes)
            memcpy(cells[i].payload, data + i * CELL_BYTES,
                   solo_min(CELL_BYTES, bytes - i * CELL_BYTES));
        atomic_store_explicit(&cells[i].round, group->round, SOLO_ORDER_RELAY_SEND);
    }
    solo_eventcount_notify(&group->state->eventcount, wake_bit(group->index));
}

static void ask_for(const struct awaited *part, const struct awaited *end)
{
    for (; part < end; part++)
        for (size_t i = part->offset / CELL_BYTES; i <= last_cell(part->offset, part->bytes); i++)
            __builtin_prefetch(&part->cells[i]);
}

/* Acquire pairs with the release in send. Along the tree, that passes every member's earlier
 * stores on to every other. */
static bool has_come(const struct cell *cell, uint64_t round)
{
    return atomic_load_explicit(&cell->round, SOLO_ORDER_RELAY_RECEIVE) >= round;
}

/* Reads the first part. While it waits, it keeps the later ones coming too. */
static void receive(struct solo_group *group, char *data, const struct awaited *part,
                    const struct awaited *end)
{
    size_t at = part->offset, stop = at + part->bytes;
    do {
        const struct cell *cell = &part->cells[at / CELL_BYTES];
        struct solo_wait wait = solo_group_wait(group, wake_bit(part->sender));
        /* Senders have taken lines away since they were asked for, if the last read was slow. */
        if (at - part->offset <= CELL_BYTES) ask_for(part, end);
        while (!has_come(cell, group->round)) {
            solo_wait_pause(&wait);
            ask_for(part, end);
        }
        solo_wait_end(&wait);
        size_t length = solo_min(CELL_BYTES - at % CELL_BYTES, stop - at);
        if (length) memcpy(data + (at - part->offset), cell->payload + at % CELL_BYTES, length);
        at += length;
    } while (at < stop);
}

/* What comes up from the run of members from `first` to `end`. */
static size_t bytes_from(const struct solo_cargo *cargo, int first, int end)
{
    switch (cargo->ascent) {
    case SOLO_JOINED: return (size_t)(end - first) * cargo->bytes;
    case SOLO_SPOKEN: return first <= cargo->speaker && cargo->speaker < end ? cargo->bytes : 0;
    default: return cargo->bytes;
    }
}

static void hear_children(struct solo_group *group, const struct solo_cargo *cargo)
{
    const struct solo_tree *tree = &group->tree;
    struct awaited parts[SOLO_MOST_CHILDREN], *end = parts;
    for (const uint16_t *child = tree->children; child < tree->children + tree->child_count;
         child++)
        *end++ = (struct awaited){*child, message_of(group, *child, UP), 0,
                                  bytes_from(cargo, child[0], child[1])};
    for (const struct awaited *part = parts; part < end; part++) {
        _Alignas(16) char next[SOLO_MOST_RELAYED];
        size_t offset =
            cargo->ascent == SOLO_JOINED ? bytes_from(cargo, group->index, part->sender) : 0;
        char *into = cargo->ascent == SOLO_FOLDED || !part->bytes ? next : cargo->buffer + offset;
        receive(group, into, part, end);
        if (cargo->ascent == SOLO_FOLDED) cargo->fold(cargo, next);
    }
}

void solo_relay(struct solo_group *group, const struct solo_cargo *cargo)
{
    const struct solo_tree *tree = &group->tree;
    size_t up_bytes = bytes_from(cargo, group->index, tree->end),
           down_bytes = cargo->scatters ? up_bytes : cargo->result_bytes;
    solo_group_enter_round(group);
    hear_children(group, cargo);
    if (tree->parent >= 0) {
        struct awaited answer = {
            tree->parent, message_of(group, tree->parent, DOWN),
            cargo->scatters ? bytes_from(cargo, tree->parent, group->index) : 0, down_bytes};
        send(group, UP, cargo->buffer, up_bytes);
        receive(group, cargo->buffer, &answer, &answer + 1);
    } else if (cargo->finish) {
        cargo->finish(group, cargo);
    }
    if (tree->child_count) send(group, DOWN, cargo->buffer, down_bytes);
}
