/* Puts, gets, atomics, waits and locks under --network. Each is carried out for real, and charged
 * in virtual time.
 *
 * Atomics, signals and puts of one word take effect when they arrive. Larger puts and nonblocking
 * gets move their data at once, which a right program cannot tell, and only their completion is
 * timed. */
#include "engine/scheduler/timing/network.h"

#include "engine/engines.h"
#include "engine/scheduler/timing/stopwatch.h"
#include "model/rules.h"
#include "sync/remote.h"
#include "sync/watch.h"

#include <math.h>
#include <string.h>

/* What this PE has sent to each other. Messages to one PE arrive in order. */
static struct peer {
    double arrives, completes;
    struct solo_footprint queued; /* around the writes that may still be on their way */
    bool is_unconfirmed, is_exposed;
} peers[SOLO_MAX_PES];
static int unconfirmed[SOLO_MAX_PES], unconfirmed_count, exposed[SOLO_MAX_PES], exposed_count;
static double completions[SOLO_CONTEXT_SLOTS], last_completion;
static SOLO_THREAD_LOCAL double caught_up_at;

static SOLO_THREAD_LOCAL struct {
    double since, computed; /* the first futile look in a row, or -1; the time before this call */
    uint64_t repeats;
    double round_trip, futile_trips; /* of the last blocking access; of those that saw no news */
} polling = {-1};

static SOLO_THREAD_LOCAL double wire_time;
static SOLO_THREAD_LOCAL bool is_serving, has_sent_far;

/* All of it but the two ranges at the end, which are no real ones. */
struct solo_footprint solo_own_memory(void)
{
    return (struct solo_footprint){.end = UINT64_MAX - 2, .pe = solo.me};
}

struct solo_footprint solo_unwritten_range(void)
{
    return (struct solo_footprint){UINT64_MAX - 2, UINT64_MAX - 1, solo.me};
}

static bool is_near(int pe) { return solo_host_of(pe) == solo_host_of(solo.me); }

bool solo_may_get_stores(void)
{
    return (solo.me > 0 && is_near(solo.me - 1)) ||
           (solo.me + 1 < solo.npes && is_near(solo.me + 1));
}

static const struct solo_link_costs *costs_to(int pe)
{
    static const struct solo_link_costs nothing;
    return pe == solo.me ? &nothing
           : is_near(pe) ? &solo_config.network.within_host
                         : &solo_config.network.between_hosts;
}

static struct solo_passage carry(int from, int to, double now, size_t bytes, size_t messages)
{
    const struct solo_link_costs *costs = costs_to(from == solo.me ? to : from);
    if (solo_host_of(from) == solo_host_of(to))
        return solo_links_carry_within_host(costs, now, messages);
    return solo_links_carry(&solo_timeline->fabric, costs, solo_host_of(from), solo_host_of(to),
                            now, bytes, messages);
}

/* Within a host the caller's own core moves the data, even in a nonblocking call. */
static void copy_if_near(int pe, size_t bytes)
{
    if (is_near(pe))
        solo_spend(SOLO_COMMUNICATING, (double)bytes * solo_config.network.within_host.per_byte);
}

/* When an atomic that arrives at this time has had its turn at the word. */
static double take_word(int pe, uint64_t place, double time)
{
    return solo_links_take_word(&solo_timeline->fabric, costs_to(pe), pe, place, time);
}

/* The thread is about to wait until `time`, of which the last `least` would pass on idle links too.
 */
static void note_wire_time(double time, double least)
{
    wire_time += solo_most(time - least - solo_clock_now(), 0);
}

uint64_t solo_take_wire_time(void)
{
    uint64_t taken = (uint64_t)wire_time;
    wire_time = 0;
    return taken;
}

void solo_network_catch_up(void)
{
    solo_timeline_catch_up();
    caught_up_at = solo_clock_now();
}

/* Where receiving takes the core's time, a PE's messages in and out wait for each other. Returns
 * when this work, for traffic between us and `peer`, can start. */
static double turn_at_core(int pe, int peer, double now, double length)
{
    if (!solo_config.network.receive_overhead || is_near(peer)) return now;
    return solo_links_use_core(&solo_timeline->fabric, pe, now, length) - length;
}

static struct solo_passage send(int pe, size_t bytes, size_t messages)
{
    double sending = costs_to(pe)->overhead * (double)messages;
    solo_spend_until(SOLO_COMMUNICATING, turn_at_core(solo.me, pe, solo_clock_now(), sending));
    solo_spend(SOLO_COMMUNICATING, sending);
    struct solo_passage passage = carry(solo.me, pe, solo_clock_now(), bytes, messages);
    /* The latency includes the receiving, but not the wait for it. */
    passage.arrived = turn_at_core(pe, pe, passage.arrived,
                                   solo_config.network.receive_overhead * (double)messages);
    peers[pe].arrives = passage.arrived = solo_most(passage.arrived, peers[pe].arrives);
    return passage;
}

static double reply(int pe, double asked, size_t bytes, size_t messages)
{
    return carry(pe, solo.me, asked + costs_to(pe)->overhead, bytes, messages).arrived;
}

/* Some libraries answer only while their PE is in a call that waits for the network. Those that ask
 * meanwhile wait on this range, which is no real one. */
static struct solo_footprint service_of(int pe)
{
    return (struct solo_footprint){UINT64_MAX - 1, UINT64_MAX, pe, true};
}

void solo_start_serving(void)
{
    struct solo_timed_pe *self = &solo_timeline->pes[solo.me];
    if (!self->servers) self->serving_from = solo_clock_now();
    self->servers += !is_serving;
    is_serving = true;
    if (self->is_asked) solo_announce_write(service_of(solo.me));
    self->is_asked = false;
}

void solo_stop_serving(void)
{
    struct solo_timed_pe *self = &solo_timeline->pes[solo.me];
    if (is_serving) self->served_until = solo_clock_now();
    self->servers -= is_serving;
    is_serving = false;
}

static void await_service(int pe)
{
    struct solo_timed_pe *target = &solo_timeline->pes[pe];
    if (!solo_config.network.serves_only_in_calls || is_near(pe) || !solo_is_scheduled ||
        solo_scheduler->pes[pe].has_left)
        return;
    if (solo_clock_now() <= target->served_until + 1) return;
    if (target->servers) {
        solo_spend_until(SOLO_WAITING, target->serving_from);
        solo_network_catch_up();
    } else {
        target->is_asked = true;
        solo_timeline_await(service_of(pe), (double)SOLO_SECOND);
    }
}

/* Leaves the clock at the moment when the request is served. */
static void request(int pe, size_t bytes, size_t messages)
{
    if (pe != solo.me) solo_start_serving();
    note_wire_time(peers[pe].arrives, costs_to(pe)->latency);
    solo_spend_until(SOLO_COMMUNICATING, send(pe, bytes, messages).arrived);
    solo_network_catch_up();
    await_service(pe);
}

static void await_reply(int pe, size_t bytes, size_t messages)
{
    solo_spend_until(SOLO_COMMUNICATING, reply(pe, solo_clock_now(), bytes, messages));
}

/* A PE that does nothing but look sleeps until there is news. Its naps grow slowly, in case it
 * means to give up. */
void solo_note_futile_look(struct solo_footprint range)
{
    enum { SHORTEST_NAP = 200, LEAST_WORK = 500 };
    bool does_nothing_else = polling.computed < LEAST_WORK;
    solo_start_serving();
    if (!does_nothing_else || polling.since < 0) polling.since = solo_clock_now();
    else if (solo_is_scheduled)
        solo_timeline_await(range, SHORTEST_NAP + (solo_clock_now() - polling.since) / 64);
}

static void expect_completion(const struct solo_access *access, double time)
{
    unsigned context = solo_context_number(access->context);
    has_sent_far |= !is_near(access->target);
    completions[context] = solo_most(completions[context], time);
    peers[access->target].completes = solo_most(peers[access->target].completes, time);
    last_completion = solo_most(last_completion, time);
    if (peers[access->target].is_unconfirmed) return;
    peers[access->target].is_unconfirmed = true;
    unconfirmed[unconfirmed_count++] = access->target;
}

static void queue(struct solo_arrival arrival)
{
    struct solo_footprint *queued = &peers[arrival.pe].queued;
    if (arrival.size)
        *queued = (struct solo_footprint){
            queued->end ? solo_min(queued->start, arrival.place) : arrival.place,
            solo_max(queued->end, arrival.place + arrival.size), arrival.pe, true};
    solo_timeline_send(arrival);
}

static void write_at_once(const struct solo_access *access, struct solo_footprint range)
{
    struct solo_access data = *access;
    struct solo_footprint *queued = &peers[access->target].queued;
    if (solo_footprints_conflict(range, *queued)) {
        solo_timeline_hasten(range);
        if (range.start <= queued->start && range.end >= queued->end)
            *queued = (struct solo_footprint){0};
    }
    data.signal = NULL;
    solo_direct_access(&data);
}

static void put(struct solo_access *access, size_t bytes, struct solo_footprint range)
{
    enum { COPIED_AT_ONCE = 8192 };
    const struct solo_routine *routine = access->call.routine;
    int pe = access->target;
    if (peers[pe].arrives < caught_up_at) peers[pe].queued = (struct solo_footprint){0};
    struct solo_passage passage = send(pe, bytes, access->remote_span.pieces);
    if (routine->family == SOLO_ATOMIC)
        peers[pe].arrives = passage.arrived = take_word(pe, range.start, passage.arrived);
    struct solo_arrival arrival = {passage.arrived,
                                   0,
                                   range.start,
                                   access->value,
                                   (uint32_t)solo_min(range.end - range.start, UINT32_MAX),
                                   (int16_t)pe,
                                   .op = routine->op,
                                   .is_atomic = routine->family == SOLO_ATOMIC};
    if (bytes <= sizeof arrival.value && access->remote_span.pieces == 1 &&
        access->local_span.pieces == 1) {
        arrival.size = (uint8_t)bytes;
        if (bytes && !arrival.is_atomic) memcpy(&arrival.value, access->local, bytes);
    } else {
        write_at_once(access, range);
    }
    if (bytes) queue(arrival);
    if (access->signal)
        queue((struct solo_arrival){passage.arrived, 0, solo_place(access->signal), access->value,
                                    sizeof(uint64_t), (int16_t)pe, .size = sizeof(uint64_t),
                                    .op = access->signal_op == SHMEM_SIGNAL_ADD ? SOLO_SUM
                                                                                : SOLO_WRITE,
                                    .is_atomic = true});
    if (!(routine->traits & SOLO_NONBLOCKING) && bytes > COPIED_AT_ONCE)
        solo_spend_until(SOLO_COMMUNICATING, passage.sent);
    expect_completion(access, passage.arrived + costs_to(pe)->overhead + costs_to(pe)->latency);
}

static uint64_t word_at(const void *address, size_t bytes)
{
    uint64_t word = 0;
    memcpy(&word, address, bytes);
    return word;
}

void solo_time_access(struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    size_t bytes = solo_bytes_in(access->remote_span), pieces = access->remote_span.pieces;
    int pe = access->target;
    struct solo_footprint range = solo_footprint_of(
        access->remote, solo_extent(access->remote_span), pe, solo_writes_remote(routine));
    if (solo_is_scheduled) copy_if_near(pe, bytes);
    if (!solo_is_scheduled) {
        solo_direct_access(access);
    } else if (solo_is_deferred(routine)) {
        /* Others cannot see this call before it arrives, so the PE may run that far ahead of them.
         */
        enum { LEAST_LEAD = 10000 };
        if (solo_clock_now() - caught_up_at > solo_most(costs_to(pe)->latency, LEAST_LEAD))
            solo_network_catch_up();
        if (routine->family != SOLO_GET && !(routine->traits & SOLO_FETCHING)) {
            put(access, bytes, range);
        } else {
            double asked = send(pe, 0, pieces).arrived;
            if (routine->family == SOLO_ATOMIC) asked = take_word(pe, range.start, asked);
            expect_completion(access, reply(pe, asked, bytes, pieces));
            if (range.effect != SOLO_EFFECT_READ) write_at_once(access, range);
            else solo_direct_access(access);
            if (range.effect != SOLO_EFFECT_READ)
                queue((struct solo_arrival){peers[pe].arrives, 0, range.start, 0, (uint32_t)bytes,
                                            (int16_t)pe});
        }
    } else {
        double before = solo_this_actor->spent[SOLO_COMMUNICATING];
        request(pe, 0, pieces);
        solo_direct_access(access);
        if (routine->family == SOLO_ATOMIC &&
            !solo_atomic_only_looked(routine->op, access->fetched, access->value,
                                     access->condition))
            solo_announce_write(range);
        if (routine->family == SOLO_ATOMIC)
            solo_spend_until(SOLO_COMMUNICATING, take_word(pe, range.start, solo_clock_now()));
        await_reply(pe, bytes, pieces);
        polling.round_trip = solo_this_actor->spent[SOLO_COMMUNICATING] - before;
    }
}

/* A loop that has read a remote word until it changed turns out to have been waiting. */
static void count_polling_as_waiting(const struct solo_poll *poll)
{
    if (poll->kind == SOLO_SAME_VALUE) polling.futile_trips += polling.round_trip;
    polling.round_trip = 0;
    if (poll->kind == SOLO_NEW_VALUE && solo_is_scheduled) {
        solo_spend(SOLO_COMMUNICATING, -polling.futile_trips);
        solo_spend(SOLO_WAITING, polling.futile_trips);
    }
    if (poll->kind != SOLO_SAME_VALUE) polling.futile_trips = 0;
}

void solo_time_poll(const struct solo_poll *poll)
{
    /* A short loop that reads one word is more likely at work than waiting. */
    enum { LOOKS_BEFORE_NAPPING = 1000 };
    const struct solo_routine *routine = poll->call->routine;
    count_polling_as_waiting(poll);
    /* A look at another PE costs its round trip already. */
    polling.repeats =
        poll->kind == SOLO_SAME_VALUE && poll->pe == solo.me ? polling.repeats + 1 : 0;
    bool waits = poll->is_failed_test || polling.repeats > LOOKS_BEFORE_NAPPING;
    if (poll->ends_loop) polling.since = -1;
    if (!waits) return;
    /* It may be testing other words in turn, so any news wakes it. */
    solo_note_futile_look(
        routine->family == SOLO_LOCK
            ? solo_footprint_of(poll->address, routine->size, poll->pe, SOLO_EFFECT_WRITE)
            : solo_own_memory());
}

void solo_time_order(const struct solo_order *order)
{
    const struct solo_network *network = &solo_config.network;
    if (order->is_fence && solo_is_scheduled && solo_config.hosts > 1)
        solo_spend(SOLO_COMMUNICATING, network->fence);
    if ((!order->is_fence || network->fence_is_quiet) && solo_is_scheduled) {
        solo_start_serving();
        double done =
            order->context ? completions[solo_context_number(order->context)] : last_completion;
        if (order->target >= 0 && done > peers[order->target].completes)
            done = peers[order->target].completes;
        note_wire_time(done, 2 * network->between_hosts.latency + network->between_hosts.overhead);
        for (; network->serves_only_in_calls && unconfirmed_count; unconfirmed_count--) {
            int pe = unconfirmed[unconfirmed_count - 1];
            peers[pe].is_unconfirmed = false;
            solo_spend_until(SOLO_COMMUNICATING, peers[pe].arrives);
            solo_network_catch_up();
            double asked = solo_clock_now();
            await_service(pe);
            if (solo_clock_now() > asked)
                done = solo_most(done,
                                 solo_clock_now() + costs_to(pe)->overhead + costs_to(pe)->latency);
        }
        if (has_sent_far) done = solo_most(done, solo_clock_now()) + network->quiet_overhead;
        has_sent_far = false;
        solo_spend_until(SOLO_COMMUNICATING, done);
        solo_network_catch_up();
    }
    /* The program's stores through shmem_ptr take no time, and must not overtake. */
    for (int i = 0; order->is_fence && i < exposed_count; i++) {
        struct solo_footprint *queued = &peers[exposed[i]].queued;
        if (queued->end && solo_is_scheduled) solo_timeline_hasten(*queued);
        *queued = (struct solo_footprint){0};
    }
    solo_direct_order(order);
}

void solo_time_exposure(int pe)
{
    if (peers[pe].is_exposed || !solo_this_actor) return;
    peers[pe].is_exposed = true;
    exposed[exposed_count++] = pe;
    solo_timeline_hasten(peers[pe].queued);
}

void solo_time_watch(struct solo_watch *watch)
{
    struct solo_footprint range =
        solo_footprint_of(watch->ivars, watch->count * watch->call.routine->size, solo.me, false);
    bool tests = watch->call.routine->traits & SOLO_TESTS;
    solo_current_call = watch->call;
    solo_start_serving();
    solo_network_catch_up();
    bool must_wait = !tests && !solo_watch_holds(watch);
    while (!tests && solo_is_scheduled && !solo_watch_holds(watch))
        solo_timeline_await(range, INFINITY);
    solo_direct_watch(watch);
    if (must_wait && solo_config.hosts > 1)
        solo_spend(SOLO_COMMUNICATING, solo_config.network.wait_overhead);
}

/* Each call is a round trip to the lock's home, PE 0. */
void solo_time_locking(struct solo_locking *locking)
{
    enum solo_operator op = locking->call.routine->op;
    struct solo_footprint word =
        solo_footprint_of(locking->lock, locking->call.routine->size, 0, true);
    if (solo_is_scheduled) request(0, sizeof(long), 1);
    if (op == SOLO_SET_LOCK) solo_start_serving();
    while (op == SOLO_SET_LOCK && solo_is_scheduled &&
           word_at(solo_peer(locking->lock, 0), locking->call.routine->size))
        solo_timeline_await(word, INFINITY);
    solo_direct_locking(locking);
    if (!solo_is_scheduled) return;
    if (op == SOLO_CLEAR_LOCK) solo_announce_write(word);
    await_reply(0, sizeof(long), 1);
}

/* Takes the core that has been free for the shortest time, or else the one that is free first. */
static void take_core(double length)
{
    double *cores = solo_timeline->cores_free_at[solo_host_of(solo.me)], *best = cores,
           now = solo_clock_now();
    for (double *core = cores; core < cores + solo_config.network.cores; core++)
        if (*best > now ? *core < *best : *core <= now && *core > *best) best = core;
    solo_spend_until(SOLO_WAITING, *best);
    *best = solo_clock_now() + length;
}

void solo_charge_computing(double most)
{
    polling.computed =
        solo_least(solo_most(solo_stopwatch_read() - solo_this_actor->unseen_overhead, 0), most);
    if (solo_config.network.cores) take_core(polling.computed);
    solo_spend(SOLO_COMPUTING, polling.computed);
}

double solo_last_computing(void) { return polling.computed; }
