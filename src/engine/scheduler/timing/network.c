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
} polling = {-1};

/* All of it but the range that stands for its service. */
struct solo_footprint solo_own_memory(void)
{
    return (struct solo_footprint){.end = UINT64_MAX - 1, .pe = solo.me};
}

static const struct solo_link_costs *costs_to(int pe)
{
    static const struct solo_link_costs nothing;
    return pe == solo.me                               ? &nothing
           : solo_host_of(pe) == solo_host_of(solo.me) ? &solo_config.network.within_host
                                                       : &solo_config.network.between_hosts;
}

static struct solo_passage carry(int from, int to, double now, size_t bytes, size_t messages)
{
    struct solo_host_links *source = &solo_timeline->hosts[solo_host_of(from)],
                           *sink = &solo_timeline->hosts[solo_host_of(to)];
    return solo_links_carry(costs_to(from == solo.me ? to : from), source == sink ? NULL : source,
                            source == sink ? NULL : sink, now, bytes, messages);
}

void solo_network_catch_up(void)
{
    solo_timeline_catch_up();
    caught_up_at = solo_clock_now();
}

static struct solo_passage send(int pe, size_t bytes, size_t messages)
{
    solo_spend(SOLO_COMMUNICATING, costs_to(pe)->overhead * (double)messages);
    struct solo_passage passage = carry(solo.me, pe, solo_clock_now(), bytes, messages);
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
    if (!self->is_serving) self->serving_from = solo_clock_now();
    self->is_serving = true;
    if (self->is_asked) solo_announce_write(service_of(solo.me));
    self->is_asked = false;
}

static void await_service(int pe)
{
    struct solo_timed_pe *target = &solo_timeline->pes[pe];
    if (!solo_config.network.serves_only_in_calls || solo_host_of(pe) == solo_host_of(solo.me) ||
        !solo_is_scheduled || solo_scheduler->pes[pe].has_left)
        return;
    if (target->is_serving) {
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
    solo_perform(&data);
}

static void put(struct solo_access *access, size_t bytes, struct solo_footprint range)
{
    enum { COPIED_AT_ONCE = 8192 };
    const struct solo_routine *routine = access->call.routine;
    int pe = access->target;
    if (peers[pe].arrives < caught_up_at) peers[pe].queued = (struct solo_footprint){0};
    struct solo_passage passage = send(pe, bytes, access->remote_span.pieces);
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
            expect_completion(access, reply(pe, send(pe, 0, pieces).arrived, bytes, pieces));
            if (range.effect != SOLO_EFFECT_READ) write_at_once(access, range);
            else solo_perform(access);
            if (range.effect != SOLO_EFFECT_READ)
                queue((struct solo_arrival){peers[pe].arrives, 0, range.start, 0, (uint32_t)bytes,
                                            (int16_t)pe});
        }
        polling.since = -1;
    } else {
        static SOLO_THREAD_LOCAL uint64_t last_look;
        request(pe, 0, pieces);
        solo_perform(access);
        bool only_looked =
            routine->family == SOLO_GET ||
            solo_atomic_only_looked(routine->op, access->fetched, access->value, access->condition);
        if (!only_looked) solo_announce_write(range);
        await_reply(pe, bytes, pieces);
        /* A look at another host costs its round trip already. */
        uint64_t look = only_looked && pe == solo.me && bytes <= sizeof(long) && pieces == 1
                            ? solo_mix(range.start) + word_at(access->mapped, bytes)
                            : 0;
        /* A short loop that reads one word is more likely at work than waiting. */
        enum { LOOKS_BEFORE_NAPPING = 1000 };
        static SOLO_THREAD_LOCAL unsigned looks;
        looks = look == last_look ? looks + 1 : 0;
        if (look && looks > LOOKS_BEFORE_NAPPING) solo_note_futile_look(range);
        last_look = look;
    }
}

void solo_time_order(const struct solo_order *order)
{
    if (!order->is_fence && solo_is_scheduled) {
        solo_start_serving();
        double done =
            order->context ? completions[solo_context_number(order->context)] : last_completion;
        if (order->target >= 0 && done > peers[order->target].completes)
            done = peers[order->target].completes;
        for (; solo_config.network.serves_only_in_calls && unconfirmed_count; unconfirmed_count--) {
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
    /* It may be testing other words in turn, so any news wakes it. */
    if (tests && !solo_watch_holds(watch)) solo_note_futile_look(solo_own_memory());
    else polling.since = -1;
    solo_direct_watch(watch);
    if (must_wait && solo_config.hosts > 1)
        solo_spend(SOLO_COMMUNICATING, solo_config.network.wait_overhead);
}

/* Each call is a round trip to the lock's home, PE 0. */
void solo_time_locking(struct solo_locking *locking)
{
    enum solo_operator op = locking->call.routine->op;
    struct solo_footprint word = solo_footprint_of(locking->lock, sizeof *locking->lock, 0, true);
    if (solo_is_scheduled) request(0, sizeof(long), 1);
    if (op == SOLO_SET_LOCK) solo_start_serving();
    while (op == SOLO_SET_LOCK && solo_is_scheduled && *(long *)solo_peer(locking->lock, 0))
        solo_timeline_await(word, INFINITY);
    solo_direct_locking(locking);
    if (!solo_is_scheduled) return;
    if (op == SOLO_CLEAR_LOCK) solo_announce_write(word);
    await_reply(0, sizeof(long), 1);
    if (locking->was_busy) solo_note_futile_look(word);
}

void solo_charge_computing(void)
{
    polling.computed = solo_stopwatch_read();
    solo_spend(SOLO_COMPUTING, polling.computed);
}

double solo_last_computing(void) { return polling.computed; }
