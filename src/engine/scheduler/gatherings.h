/* Where the members of a collective call leave their data for each other.
 *
 * The rounds of src/coll reuse a few buffers, so a member can get only a little ahead of the rest.
 * Here each call has its own record, and a member may leave as soon as it has what it needs. */
#pragma once

#include "coll/group.h"
#include "engine/scheduler/actors.h"

struct solo_attendance {
    bool has_entered, has_left;
    bool has_delivered;  /* its data, straight to the others' dest */
    bool dest_is_filled; /* by another member, before this one has entered */
    struct solo_step_id actor;
    uint32_t step; /* 1 + the one in which it entered */
    double clock;
    uint64_t data, bytes, note, note_bytes;
};

struct solo_gathering;

size_t solo_gatherings_bytes(size_t budget);
void solo_gatherings_open(char *memory, size_t bytes);

/* Enters the group's next gathering, with room for some data. A null group is the whole job. */
struct solo_gathering *solo_gathering_enter(const struct solo_group *group, size_t bytes);
/* Call once the data is in place. */
void solo_gathering_await(struct solo_gathering *gathering, const struct solo_group *group,
                          struct solo_members needed);
void solo_gathering_leave(struct solo_gathering *gathering);

struct solo_attendance *solo_attendance_of(struct solo_gathering *gathering, int member);
uint64_t solo_gathering_serial(const struct solo_gathering *gathering);
char *solo_data_of(const struct solo_attendance *attendance);
struct solo_members solo_all_members(const struct solo_group *group);

bool solo_gathering_is_full(const struct solo_gathering *gathering);

/* The two halves of an exchange. The second awaits the members that are needed. */
struct solo_gathering *solo_gathering_enter_with_note(struct solo_exchange *exchange, size_t bytes);
void solo_gathering_read_notes(struct solo_gathering *gathering, struct solo_exchange *exchange,
                               struct solo_members needed);
/* An engine's `exchange`. */
void solo_gathering_exchange(struct solo_exchange *exchange);
