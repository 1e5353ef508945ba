/* The operations that this PE has issued, and that have not landed.
 *
 * When there is no room for another, one from the middle lands early: the oldest and the newest are
 * the likeliest to show a missing fence. It stays listed all the same, merged with the others of
 * its lane. If that remnant races with nothing, the early landing has hidden nothing. */
#include "engine/scheduler/exploring/operations.h"

#include "base/state_hash.h"
#include "engine/engines.h"
#include "engine/scheduler/exploring/choosing.h"
#include "engine/scheduler/exploring/log.h"
#include "sync/remote.h"

#include <string.h>

struct solo_pending solo_own_pending;
static bool has_changed; /* since it was last published */

/* In a complete search, those that have landed since a quiet last covered them. */
static struct landed {
    struct solo_pending_operation operation;
    uint32_t step;
    uint64_t twin_key;
} landed[4 * SOLO_PENDING_CAPACITY];
static size_t landed_count;

static struct solo_deferred *at(int position)
{
    return solo_deferred_at(&solo_own_pending, position);
}

bool solo_would_change(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    uint64_t old = 0, mask = routine->size == 4 ? UINT32_MAX : UINT64_MAX;
    if (routine->family == SOLO_GET) return false;
    if (routine->family == SOLO_PUT)
        return access->signal || access->remote_span.pieces > 1 || access->local_span.pieces > 1 ||
               (access->remote_span.piece_bytes && memcmp(access->mapped, access->local_span.start,
                                                          access->remote_span.piece_bytes) != 0);
    memcpy(&old, access->mapped, routine->size);
    return !solo_atomic_only_looked(routine->op, old, access->value & mask,
                                    access->condition & mask);
}

static bool reads_source_late(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    return routine->family == SOLO_PUT && routine->traits & SOLO_NONBLOCKING;
}

/* `step` may be NULL. */
static void perform(struct solo_access *access, struct solo_step *step)
{
    struct solo_footprint footprint = solo_access_footprint(access);
    size_t bytes = footprint.end - footprint.start;
    const char *word = solo_is_only_signal(access) ? access->mapped_signal : access->mapped;
    bool changes = solo_would_change(access);
    if (footprint.effect != SOLO_EFFECT_READ) solo_note_foreign_write(footprint);
    if (access->call.routine->traits & SOLO_NONBLOCKING && !reads_source_late(access))
        solo_note_foreign_write(solo_footprint_at(
            access->local_span.start, solo_extent(access->local_span), SOLO_EFFECT_WRITE));
    bool has_values = step && step->remote.effect != SOLO_EFFECT_READ &&
                      bytes <= sizeof step->before && bytes > 0;
    if (has_values) {
        step->has_values = true;
        step->before = step->after = 0;
        memcpy(&step->before, word, bytes);
    }
    solo_access_release(access);
    solo_direct_access(access);
    if (has_values) memcpy(&step->after, word, bytes);
    if (!changes || !solo_is_scheduled) return;
    solo_announce_write(footprint);
    if (access->call.routine->family == SOLO_ATOMIC)
        solo_scheduler->run.recording.fingerprint += (uint32_t)solo_mix(access->value);
}

void solo_perform_in_turn(struct solo_access *access, bool is_step)
{
    perform(access, is_step ? solo_recorded_step(solo_scheduler->run.recording.last_taken) : NULL);
}

static struct solo_span part_of(struct solo_span span, size_t from, size_t to)
{
    if (span.pieces == 1) return solo_contiguous(span.start + from, to - from);
    return (struct solo_span){span.start + from / span.piece_bytes * span.step, span.piece_bytes,
                              (to - from) / span.piece_bytes, span.step};
}

static struct solo_access part_between(const struct solo_access *access, size_t from, size_t to)
{
    struct solo_access part = *access;
    part.signal = NULL;
    part.remote_span = part_of(access->remote_span, from, to);
    part.local_span = part_of(access->local_span, from, to);
    part.mapped += part.remote_span.start - access->remote_span.start;
    part.remote = part.remote_span.start;
    part.local = part.local_span.start;
    return part;
}

/* Every order of the words of a long transfer would be too many. Two halves show whether a program
 * relies on its first word, or on its last. */
unsigned solo_split_access(const struct solo_access *access,
                           struct solo_access parts[SOLO_MOST_PARTS])
{
    const struct solo_span *remote = &access->remote_span, *local = &access->local_span;
    size_t bytes = solo_bytes_in(*remote), skew = 0, unit = access->call.routine->size;
    if (remote->pieces > 1 || local->pieces > 1) {
        unit = remote->pieces > 1 ? remote->piece_bytes : local->piece_bytes;
    } else if (unit == 1) {
        unit = sizeof(long);
        skew = (uintptr_t)access->remote % unit;
    }
    size_t units = bytes ? (skew + bytes + unit - 1) / unit : 0;
    if (units < 2 || access->call.routine->family == SOLO_ATOMIC) {
        *parts = *access;
        parts->signal = NULL;
        return 1;
    }
    unsigned count = units <= SOLO_MOST_PARTS ? (unsigned)units : 2;
    for (unsigned i = 0; i < count; i++)
        parts[i] = part_between(access, i ? units * i / count * unit - skew : 0,
                                solo_min(units * (i + 1) / count * unit - skew, bytes));
    return count;
}

static uint64_t hash_source(const struct solo_access *access)
{
    if (!solo_is_logging() || !reads_source_late(access)) return 0;
    return solo_hash_bytes(access->local_span.start, access->local_span.piece_bytes);
}

static void add(struct solo_actor *actor, const struct solo_access *access, unsigned part,
                size_t whole_bytes)
{
    const struct solo_routine *routine = access->call.routine;
    struct solo_deferred *deferred = solo_deferred_issue(&solo_own_pending, access);
    struct solo_step *step = &deferred->step;
    *step = solo_step_of(actor, &access->call, solo_access_footprint(access));
    step->id.operation = actor->operation_count;
    step->id.part = (uint8_t)part;
    step->kind = SOLO_STEP_LANDING;
    step->issued_after = (uint32_t)solo_scheduler->run.recording.step_count;
    step->first_edge = actor->last_step;
    if (solo_may_ignore_range(solo_plan_premises(), access, access->remote_span.pieces > 1))
        step->remote.end = step->remote.start;
    if (routine->traits & SOLO_NONBLOCKING && !solo_may_ignore_buffer(solo_plan_premises()))
        step->local =
            solo_footprint_at(access->local_span.start, solo_extent(access->local_span),
                              reads_source_late(access) ? SOLO_EFFECT_READ : SOLO_EFFECT_WRITE);
    deferred->source_hash = hash_source(access);
    deferred->whole_bytes = whole_bytes;
    deferred->is_logged = false;
    has_changed = true;
}

static bool same_lane(int a, int b)
{
    struct solo_lane first = solo_own_pending.operations[a].lane;
    struct solo_lane second = solo_own_pending.operations[b].lane;
    return first.context == second.context && first.target == second.target &&
           first.obeys_fences == second.obeys_fences;
}

static void merge_remnants(struct solo_step *later, const struct solo_step *earlier)
{
    struct solo_footprint *all = &later->remote;
    later->first_edge = earlier->first_edge;
    if (earlier->remote.start == earlier->remote.end) return;
    later->has_values = later->has_values && earlier->has_values &&
                        solo_footprints_are_equal(*all, earlier->remote);
    later->after += earlier->after;
    if (all->start == all->end) *all = earlier->remote;
    all->start = solo_min(all->start, earlier->remote.start);
    all->end = solo_max(all->end, earlier->remote.end);
    if (all->effect != earlier->remote.effect) all->effect = SOLO_EFFECT_WRITE;
}

/* Returns whether an older remnant has been merged into it, which moves it down by one. */
static bool land_early(int position)
{
    struct solo_deferred *deferred = at(position);
    struct solo_step *step = &deferred->step;
    if (!step->landed_early) {
        const struct solo_access *access = &deferred->access;
        perform(&deferred->access, NULL);
        if (deferred->is_logged) solo_log_landing(deferred, false);
        step->landed_early = deferred->is_performed = true;
        step->has_values = (step->remote.effect == SOLO_EFFECT_ADD_32 ||
                            step->remote.effect == SOLO_EFFECT_ADD_64) &&
                           access->value <= INT16_MAX;
        step->before = 0;
        step->after = access->value;
        if (solo_may_ignore_range(solo_plan_premises(), access, true))
            step->remote.end = step->remote.start;
    }
    for (int older = position - 1; older >= 0; older--) {
        if (!same_lane(older, position) || !at(older)->step.landed_early) continue;
        merge_remnants(step, &at(older)->step);
        solo_deferred_free(solo_pending_forget(&solo_own_pending, older));
        return true;
    }
    return false;
}

static void make_room(void)
{
    /* Those after the victim move down for each new operation, so they are few. */
    int count = solo_own_pending.count, first = count - count / 8 - 1, victim = -1;
    for (int n = 0; n < count && victim < 0; n++)
        if (!at((first + n) % count)->step.landed_early) victim = (first + n) % count;
    if (victim < 0) {
        solo_note_gap(SOLO_GAP_PENDING);
        solo_deferred_free(solo_pending_forget(&solo_own_pending, 0));
        return;
    }
    if (solo_pending_before_landing(&solo_own_pending, victim) != SOLO_NONE) {
        for (int older = 0; older < victim; older++) {
            if (!same_lane(older, victim) || !land_early(older)) continue;
            older--;
            victim--;
        }
    }
    land_early(victim);
}

static void add_with_room(struct solo_actor *actor, const struct solo_access *access, unsigned part,
                          size_t whole_bytes)
{
    while (!solo_deferred_has_room(&solo_own_pending, access)) make_room();
    add(actor, access, part, whole_bytes);
}

static void add_in_parts(struct solo_actor *actor, const struct solo_access *access)
{
    struct solo_access parts[SOLO_MOST_PARTS + 1];
    unsigned count = solo_split_access(access, parts);
    if (access->signal) {
        if (!access->remote_span.piece_bytes) count = 0;
        parts[count] = *access;
        parts[count].remote_span = solo_contiguous(access->remote, 0);
        parts[count++].local_span = solo_contiguous(access->local, 0);
    }
    for (unsigned i = 0; i < count; i++)
        add_with_room(actor, &parts[i], count > 1 ? i + 1 : 0, solo_bytes_in(access->remote_span));
    if (access->signal && count > 1) solo_pending_tie(&solo_own_pending, count - 1);
}

void solo_operations_issue(struct solo_actor *actor, const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool is_one_element = routine->traits & SOLO_BY_VALUE || routine->family == SOLO_ATOMIC;
    actor->operation_count++;
    if (is_one_element) add_with_room(actor, access, 0, solo_bytes_in(access->remote_span));
    else add_in_parts(actor, access);
    solo_self()->held_operations = (unsigned)solo_own_pending.count;
}

void solo_operations_fence(unsigned context, bool orders_stores)
{
    solo_pending_fence(&solo_own_pending, context, orders_stores);
    for (struct landed *each = landed; each < landed + landed_count; each++)
        if (each->operation.lane.context == context && !each->operation.fenced_after)
            each->operation.fenced_after = solo_own_pending.issued;
}

static bool is_fenced_before(const struct landed *earlier, struct solo_lane lane, uint64_t number)
{
    return earlier->operation.fenced_after && earlier->operation.fenced_after < number &&
           solo_fence_orders(earlier->operation.lane, lane);
}

/* Those before the last fence have themselves followed all before them. */
void solo_operations_follow_fences(struct solo_lane lane, uint64_t number)
{
    uint64_t last_fence = 0;
    for (const struct landed *each = landed; each < landed + landed_count; each++)
        if (is_fenced_before(each, lane, number))
            last_fence = solo_max(last_fence, each->operation.fenced_after);
    for (const struct landed *each = landed; last_fence && each < landed + landed_count; each++)
        if (is_fenced_before(each, lane, number) && each->operation.fenced_after == last_fence)
            solo_record_dependence(each->step);
}

void solo_operations_follow_quiet(unsigned context, int target, uint64_t number)
{
    size_t kept = 0;
    for (size_t i = 0; i < landed_count; i++) {
        if (landed[i].operation.number < number &&
            solo_quiet_completes(context, target, landed[i].operation.lane))
            solo_record_dependence(landed[i].step);
        else landed[kept++] = landed[i];
    }
    landed_count = kept;
}

/* Equal for atomics of one thread that do the same to the same word. It makes no difference which
 * of them lands first, so the older does. 0 for any other operation. */
static uint64_t twin_key_of(const struct solo_pending_operation *operation)
{
    const struct solo_deferred *deferred = operation->payload;
    const struct solo_access *access = &deferred->access;
    const struct solo_routine *routine = access->call.routine;
    if (routine->family != SOLO_ATOMIC || routine->traits & SOLO_FETCHING ||
        deferred->step.landed_early)
        return 0;
    uint64_t origin = (uint64_t)operation->lane.context << 8 | deferred->step.id.thread;
    return solo_mix(solo_mix(solo_mix((uintptr_t)routine + origin) + (uintptr_t)access->mapped) +
                    access->value) |
           1;
}

/* Adds it to an open hash set. */
static bool is_first_of_its_twins(uint64_t *seen, size_t capacity, uint64_t key)
{
    size_t slot = key / 2 % capacity;
    while (key && seen[slot] && seen[slot] != key) slot = (slot + 1) % capacity;
    if (!key) return true;
    bool is_first = !seen[slot];
    seen[slot] = key;
    return is_first;
}

static void follow_twin(uint64_t key)
{
    for (size_t i = landed_count; key && i--;) {
        if (landed[i].twin_key != key) continue;
        solo_record_dependence(landed[i].step);
        return;
    }
}

static void note_landed(const struct solo_pending_operation *operation)
{
    if (!solo_scheduler->plan.is_complete_search) return;
    if (landed_count == SOLO_COUNT(landed)) {
        landed_count /= 2;
        memmove(landed, landed + landed_count, landed_count * sizeof *landed);
    }
    landed[landed_count++] = (struct landed){*operation, solo_scheduler->run.recording.last_taken,
                                             twin_key_of(operation)};
}

void solo_operations_publish(void)
{
    struct solo_scheduled_pe *pe = solo_own_scheduled_pe();
    if (!has_changed || pe->has_left) return;
    has_changed = false;
    solo_log_issues();
    pe->landing_count = (unsigned)solo_own_pending.count;
    uint64_t twins[2 * SOLO_PENDING_CAPACITY];
    size_t capacity = 2 * (size_t)solo_own_pending.count;
    memset(twins, 0, capacity * sizeof *twins);
    for (int i = 0; i < solo_own_pending.count; i++) {
        bool is_first =
            is_first_of_its_twins(twins, capacity, twin_key_of(&solo_own_pending.operations[i]));
        pe->landings[i] = (struct solo_landing){
            at(i)->step,
            is_first && solo_pending_before_landing(&solo_own_pending, i) == SOLO_NONE};
    }
}

static void land(int position, struct solo_step *step)
{
    note_landed(&solo_own_pending.operations[position]);
    struct solo_deferred *deferred = solo_pending_remove(&solo_own_pending, position);
    if (!deferred->is_performed) {
        bool source_has_changed = hash_source(&deferred->access) != deferred->source_hash;
        perform(&deferred->access, step);
        if (deferred->is_logged) solo_log_landing(deferred, source_has_changed);
    } else if (!deferred->step.landed_early) {
        if (solo_is_scheduled) solo_announce_write(solo_access_footprint(&deferred->access));
        if (deferred->is_logged) solo_log_landing(deferred, false);
    }
    solo_deferred_free(deferred);
    solo_self()->held_operations = (unsigned)solo_own_pending.count;
    has_changed = true;
}

void solo_operations_land(struct solo_actor *actor)
{
    int position = 0;
    while (position < solo_own_pending.count &&
           !solo_same_step(at(position)->step.id, actor->action_for))
        position++;
    SOLO_ASSERT(position < solo_own_pending.count);
    const struct solo_pending_operation *operation = &solo_own_pending.operations[position];
    solo_record_dependence(at(position)->step.first_edge);
    solo_operations_follow_fences(operation->lane, operation->number);
    follow_twin(twin_key_of(operation));
    for (size_t i = 0; operation->follows_from && i < landed_count; i++)
        if (landed[i].operation.number >= operation->follows_from &&
            landed[i].operation.number < operation->number)
            solo_record_dependence(landed[i].step);
    land(position, solo_recorded_step(solo_scheduler->run.recording.last_taken));
}

bool solo_operations_precede_stores(void)
{
    return solo_pending_before_stores(&solo_own_pending) != SOLO_NONE;
}

void solo_operations_land_overtaken(void)
{
    for (int i = 0; solo_own_pending.has_fences && i < solo_own_pending.count;) {
        if (at(i)->is_overtaken) land(i, NULL);
        else i++;
    }
}

void solo_operations_land_all(void)
{
    while (solo_own_pending.count) land(0, NULL);
}
