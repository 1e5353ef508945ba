/* Where the members of a collective call leave their data for each other. Only the actor that has
 * the turn is ever here, so there are no locks. */
#include "engine/scheduler/gatherings.h"

#include "pe/report.h"

#include <string.h>

/* It keeps the list that each entry searches short. */
enum { MOST_AHEAD = 128 };

struct solo_gathering {
    uint64_t next; /* links are offsets */
    struct solo_group_key key;
    uint64_t serial;
    int size, first_member, entered_count, read_count, left_count;
    bool is_awaited_in_part; /* so each entry may be the one that somebody needs */
    bool holds_a_member_back;
    struct solo_eventcount entries;
    struct solo_attendance members[];
};

static struct table {
    uint64_t used, serials;
    uint64_t recycled[64];
    uint64_t oldest[1024]; /* by the hash of a key */
} * table;
static size_t table_bytes;

size_t solo_gatherings_bytes(size_t budget)
{
    return solo_max(solo_min(budget / 8, solo_physical_memory()),
                    SOLO_MIB + (size_t)solo.npes * 16 * SOLO_KIB);
}

void solo_gatherings_open(char *memory, size_t bytes)
{
    table = (void *)memory;
    table_bytes = bytes;
}

static void *at(uint64_t offset) { return (char *)table + offset; }
static unsigned size_class(size_t bytes)
{
    return 64 - (unsigned)__builtin_clzl(solo_max(bytes, SOLO_LINE) - 1);
}

static uint64_t allocate(size_t bytes)
{
    uint64_t *recycled = &table->recycled[size_class(bytes)], offset = *recycled;
    if (offset) {
        *recycled = *(uint64_t *)at(offset);
        return offset;
    }
    offset = solo_max(table->used, solo_round_up(sizeof *table, SOLO_LINE));
    table->used = offset + ((size_t)1 << size_class(bytes));
    if (table->used > table_bytes) solo_fail_for_memory();
    return offset;
}

static void recycle(uint64_t offset, size_t bytes)
{
    *(uint64_t *)at(offset) = table->recycled[size_class(bytes)];
    table->recycled[size_class(bytes)] = offset;
}

static size_t bytes_for(int size)
{
    return sizeof(struct solo_gathering) + (size_t)size * sizeof(struct solo_attendance);
}

static uint64_t *list_of(struct solo_group_key key)
{
    return &table->oldest[solo_mix(solo_mix(solo_mix(key.parent) ^ key.which) ^ key.members) %
                          SOLO_COUNT(table->oldest)];
}

struct solo_members solo_all_members(const struct solo_group *group)
{
    return (struct solo_members){0, group ? group->members.size : solo.npes};
}

struct solo_attendance *solo_attendance_of(struct solo_gathering *gathering, int member)
{
    return &gathering->members[member];
}

uint64_t solo_gathering_serial(const struct solo_gathering *gathering) { return gathering->serial; }
char *solo_data_of(const struct solo_attendance *attendance) { return at(attendance->data); }

bool solo_gathering_is_full(const struct solo_gathering *gathering)
{
    return gathering->entered_count == gathering->size;
}

/* No library would keep them waiting any longer. */
static void release_members(struct solo_gathering *gathering)
{
    for (int member = 0; member < gathering->size; member++) {
        const struct solo_attendance *its = &gathering->members[member];
        struct solo_actor *actor =
            solo_scheduler_actor(solo_scheduler, its->actor.pe, its->actor.thread);
        if (!its->has_left && actor->wait.state == SOLO_ACTOR_MAY_LEAVE)
            actor->wait.state = SOLO_ACTOR_READY;
    }
}

struct solo_gathering *solo_gathering_enter(const struct solo_group *group, size_t bytes)
{
    struct solo_group_key key = group ? group->state->registered.key : (struct solo_group_key){0};
    int member = group ? group->index : solo.me, size = solo_all_members(group).end, ahead = 0;
    struct solo_gathering *gathering = NULL;
    uint64_t *link = list_of(key);
    for (; *link; link = &gathering->next) {
        gathering = at(*link);
        if (memcmp(&gathering->key, &key, sizeof key) != 0) continue;
        if (!gathering->members[member].has_entered) break;
        ahead++;
    }
    if (!*link) {
        *link = allocate(bytes_for(size));
        gathering = memset(at(*link), 0, bytes_for(size));
        *gathering = (struct solo_gathering){
            .key = key, .serial = ++table->serials, .size = size, .first_member = member};
    }
    SOLO_ASSERT(gathering);
    gathering->holds_a_member_back |= ahead >= MOST_AHEAD;
    gathering->entered_count++;
    bool dest_is_filled = gathering->members[member].dest_is_filled;
    gathering->members[member] = (struct solo_attendance){.has_entered = true,
                                                          .dest_is_filled = dest_is_filled,
                                                          .actor = solo_this_actor->id,
                                                          .step = solo_this_actor->last_step,
                                                          .clock = solo_this_actor->clock,
                                                          .data = bytes ? allocate(bytes) : 0,
                                                          .bytes = bytes};
    if (solo_gathering_is_full(gathering)) release_members(gathering);
    solo_scheduler->run.progress++;
    return gathering;
}

static void describe_job(const void *subject, struct solo_wait_record *record)
{
    (void)subject;
    snprintf(record->detail, sizeof record->detail, "for all PEs");
}

void solo_gathering_await(struct solo_gathering *gathering, const struct solo_group *group,
                          struct solo_members needed)
{
    solo_printing_settle();
    if (gathering->entered_count == gathering->size || gathering->is_awaited_in_part)
        solo_eventcount_notify(&gathering->entries, SOLO_FUTEX_ALL);
    if (gathering->holds_a_member_back && needed.end - needed.first < gathering->size) {
        if (solo_config.scheduling != SOLO_TIMING) solo_note_gap(SOLO_GAP_COLLECTIVES);
        needed = solo_all_members(group);
    }
    struct solo_wait wait = {.eventcount = &gathering->entries,
                             .describe = group ? solo_group_describe : describe_job,
                             .subject = group};
    for (int member = needed.first; member < needed.end; member++) {
        while (!gathering->members[member].has_entered) {
            gathering->is_awaited_in_part |= needed.end - needed.first < gathering->size;
            solo_wait_pause(&wait);
        }
    }
    solo_wait_end(&wait);
}

void solo_gathering_leave(struct solo_gathering *gathering)
{
    for (int member = 0; member < gathering->size && !solo_gathering_is_full(gathering); member++)
        if (solo_same_thread(gathering->members[member].actor, solo_this_actor->id))
            gathering->members[member].has_left = gathering->members[member].has_entered;
    if (++gathering->left_count < gathering->size) return;
    uint64_t *link = list_of(gathering->key);
    while (at(*link) != gathering) link = &((struct solo_gathering *)at(*link))->next;
    uint64_t offset = *link;
    *link = gathering->next;
    for (int member = 0; member < gathering->size; member++) {
        const struct solo_attendance *its = &gathering->members[member];
        if (its->data) recycle(its->data, its->bytes);
        if (its->note) recycle(its->note, its->note_bytes);
    }
    recycle(offset, bytes_for(gathering->size));
}

static SOLO_THREAD_LOCAL struct solo_gathering *exchanging;

static const char *note_of(const struct solo_exchange *exchange, int member)
{
    const struct solo_attendance *attendance = &exchanging->members[member];
    (void)exchange;
    return attendance->note ? at(attendance->note) : NULL;
}

struct solo_gathering *solo_gathering_enter_with_note(struct solo_exchange *exchange, size_t bytes)
{
    struct solo_gathering *gathering = solo_gathering_enter(exchange->group, bytes);
    struct solo_attendance *own = &gathering->members[exchange->group->index];
    exchange->serial = gathering->serial;
    exchange->first_member = gathering->first_member;
    exchange->note_of = note_of;
    own->note_bytes = exchange->bytes;
    own->note = exchange->bytes ? allocate(exchange->bytes) : 0;
    exchange->write(exchange, at(own->note));
    return gathering;
}

void solo_gathering_read_notes(struct solo_gathering *gathering, struct solo_exchange *exchange,
                               struct solo_members needed)
{
    solo_gathering_await(gathering, exchange->group, needed);
    /* As in a plain run, a mismatch is blamed on those that differ from member 0. But each member
     * must be compared with one that was there before it. */
    bool others_have_read = gathering->read_count++ > 0;
    if (gathering->members[0].has_entered && !(exchange->group->index == 0 && others_have_read))
        exchange->first_member = 0;
    exchanging = gathering;
    exchange->read(exchange);
}

void solo_gathering_exchange(struct solo_exchange *exchange)
{
    const struct solo_group *group = exchange->group;
    struct solo_gathering *gathering = solo_gathering_enter_with_note(exchange, 0);
    solo_gathering_read_notes(
        gathering, exchange,
        exchange->collective
            ? solo_members_needed(exchange->collective, group->index, group->members.size)
            : solo_all_members(group));
    solo_gathering_leave(gathering);
}
