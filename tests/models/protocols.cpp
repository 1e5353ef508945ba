// The library's protocols under the C11 memory model, checked by Relacy over all interleavings, or
// for the three flat rounds over those with up to five preemptions.
//
// The models have no memory orders of their own: they share the library's header.
#include <relacy/relacy.hpp>

#include "base/memory_orders.h"

static constexpr rl::memory_order order_of(int order)
{
    return order == __ATOMIC_RELAXED   ? rl::mo_relaxed
           : order == __ATOMIC_ACQUIRE ? rl::mo_acquire
           : order == __ATOMIC_RELEASE ? rl::mo_release
           : order == __ATOMIC_ACQ_REL ? rl::mo_acq_rel
                                       : rl::mo_seq_cst;
}
#define ORDER(step) order_of(SOLO_ORDER_##step)

using word = rl::atomic<unsigned>;

static void fence(rl::memory_order order)
{
    if (order != rl::mo_relaxed) rl::atomic_thread_fence(order, RL_INFO);
}

template <typename Condition> static void await(Condition holds)
{
    while (!holds()) rl::yield(1, RL_INFO);
}

// sync/lock.c, with a byte for each ticket.
struct ticket_lock {
    word state;

    void set()
    {
        unsigned unlocked = 0;
        if (state($).compare_exchange_strong(unlocked, 256, ORDER(LOCK_TRY), rl::mo_relaxed))
            return;
        unsigned ticket = state($).fetch_add(256, rl::mo_relaxed) / 256;
        await([&] { return state($).load(ORDER(LOCK_SERVING)) % 256 == ticket; });
    }

    void clear()
    {
        unsigned old = 256;
        while (!state($).compare_exchange_strong(old, old % 256 + 1 == old / 256 ? 0 : old + 1,
                                                 ORDER(LOCK_CLEAR), rl::mo_relaxed)) {}
        fence(ORDER(LOCK_QUIET));
    }
};

struct lock_excludes : rl::test_suite<lock_excludes, 2> {
    ticket_lock lock;
    rl::var<int> counter;
    void before() { lock.state($) = 0, counter($) = 0; }
    void thread(unsigned)
    {
        lock.set();
        counter($)++;
        lock.clear();
    }
    void after() { RL_ASSERT(counter($) == 2); }
};

// Store buffering: each side puts, completes that, and gets. They cannot both miss the other's put.
template <typename Model> struct completes : rl::test_suite<Model, 2> {
    word cells[2];
    unsigned seen[2];
    void before() { cells[0]($) = 0, cells[1]($) = 0; }
    void thread(unsigned me)
    {
        cells[me]($).store(1, rl::mo_relaxed);
        if (me) fence(ORDER(QUIET));
        else Model::complete();
        seen[me] = cells[1 - me]($).load(rl::mo_relaxed);
    }
    void after() { RL_ASSERT(seen[0] || seen[1]); }
};

struct quiet_completes : completes<quiet_completes> {
    static void complete() { fence(ORDER(QUIET)); }
};

struct unlock_completes : completes<unlock_completes> {
    static void complete()
    {
        ticket_lock lock;
        lock.state($).store(256, rl::mo_relaxed);
        lock.clear();
    }
};

// The other side is not in the set.
struct active_set_barrier_completes : completes<active_set_barrier_completes> {
    static void complete()
    {
        word round;
        fence(ORDER(BARRIER_QUIET));
        round($).store(1, ORDER(ROUND_POST));
        round($).load(ORDER(ROUND_AWAIT));
    }
};

// coll/group.c. Three rounds, so that each buffer is used again.
struct flat_rounds : rl::test_suite<flat_rounds, 2> {
    word rounds[2][2];
    rl::var<unsigned> payloads[2][2];
    void before()
    {
        for (auto &member : rounds) member[0]($) = 0, member[1]($) = 0;
    }
    void thread(unsigned me)
    {
        for (unsigned round = 1; round <= 3; round++) {
            payloads[me][round % 2]($) = round;
            rounds[me][round % 2]($).store(round, ORDER(ROUND_POST));
            await([&] { return rounds[1 - me][round % 2]($).load(ORDER(ROUND_AWAIT)) >= round; });
            RL_ASSERT(payloads[1 - me][round % 2]($) == round);
        }
    }
};

struct tree_round : rl::test_suite<tree_round, 2> {
    word arrived, result;
    rl::var<unsigned> payloads[2], sum;
    void before() { arrived($) = 0, result($) = 0; }
    void thread(unsigned me)
    {
        payloads[me]($) = 1;
        if (arrived($).fetch_add(1, ORDER(TREE_ARRIVE)) == 1) {
            sum($) = payloads[0]($) + payloads[1]($);
            result($).store(1, ORDER(TREE_RESULT));
        }
        await([&] { return result($).load(ORDER(ROUND_AWAIT)) == 1; });
        RL_ASSERT(sum($) == 2);
    }
};

// coll/relay.c. Two rounds, so that each buffer is used again.
struct relayed_rounds : rl::test_suite<relayed_rounds, 2> {
    word rounds[2];
    rl::var<unsigned> payloads[2];
    void before() { rounds[0]($) = 0, rounds[1]($) = 0; }
    void receive(unsigned sender, unsigned round)
    {
        await([&] { return rounds[sender]($).load(ORDER(RELAY_RECEIVE)) >= round; });
        RL_ASSERT(payloads[sender]($) == round);
    }
    void thread(unsigned me)
    {
        for (unsigned round = 1; round <= 2; round++) {
            if (!me) receive(1, round);
            payloads[me]($) = round;
            rounds[me]($).store(round, ORDER(RELAY_SEND));
            if (me) receive(0, round);
        }
    }
};

// sync/lock.c. A waiter that has missed the new word must not also miss the call.
struct seat_is_called : rl::test_suite<seat_is_called, 2> {
    word serving, calls;
    void before() { serving($) = 0, calls($) = 0; }
    void thread(unsigned me)
    {
        if (me) {
            serving($).fetch_add(1, ORDER(LOCK_CLEAR));
            calls($).fetch_add(1, ORDER(SEAT_CALL));
        } else if (calls($).load(ORDER(SEAT_LOOK))) {
            RL_ASSERT(serving($).load(rl::mo_relaxed));
        }
    }
};

// Message passing: data, then a flag that the other side awaits.
template <typename Model> struct delivers : rl::test_suite<Model, 2> {
    word flag;
    rl::var<int> data;
    void before() { flag($) = 0; }
    void thread(unsigned me)
    {
        if (me) {
            data($) = 1;
            Model::raise(flag);
        } else {
            await([&] { return Model::look(flag); });
            RL_ASSERT(data($) == 1);
        }
    }
    static unsigned look(word &flag) { return flag($).load(ORDER(WAIT_LOAD)); }
};

struct signal_set_delivers : delivers<signal_set_delivers> {
    static void raise(word &flag) { flag($).store(1, ORDER(ATOMIC_SET)); }
};

struct signal_add_delivers : delivers<signal_add_delivers> {
    static void raise(word &flag) { flag($).fetch_add(1, ORDER(ATOMIC_UPDATE)); }
};

struct fence_and_get_deliver : delivers<fence_and_get_deliver> {
    static void raise(word &flag)
    {
        fence(ORDER(FENCE));
        flag($).store(1, rl::mo_relaxed);
    }
    static unsigned look(word &flag)
    {
        unsigned value = flag($).load(rl::mo_relaxed);
        fence(ORDER(GET_FINISH));
        return value;
    }
};

// sync/wait.c. A sleeper may be missed, and has a time-out for that. One that has been seen must
// not be left asleep. The mutex is the kernel's.
struct bell_wakes : rl::test_suite<bell_wakes, 2> {
    word flag, rings, sleepers;
    rl::mutex kernel;
    bool has_rung, is_asleep;
    void before() { flag($) = 0, rings($) = 0, sleepers($) = 0, has_rung = is_asleep = false; }
    void thread(unsigned me)
    {
        if (me) {
            flag($).store(1, rl::mo_relaxed);
            if (!(has_rung = sleepers($).load(rl::mo_relaxed))) return;
            rings($).fetch_add(1, ORDER(EVENTCOUNT_NOTIFY));
            kernel.lock($);
            is_asleep = false;
        } else {
            sleepers($).fetch_add(1, rl::mo_seq_cst);
            unsigned seen = rings($).load(ORDER(EVENTCOUNT_READ));
            if (flag($).load(ORDER(WAIT_LOAD))) return;
            kernel.lock($);
            is_asleep = rings($).load(rl::mo_relaxed) == seen;
        }
        kernel.unlock($);
    }
    void after() { RL_ASSERT(!(has_rung && is_asleep)); }
};

int main()
{
    bool all_hold = true;
#define CHECK_MODEL(model, search)                   \
    {                                                \
        rl::test_params parameters;                  \
        parameters.search_type = search;             \
        parameters.context_bound = 5;                \
        all_hold &= rl::simulate<model>(parameters); \
    }
    CHECK_MODEL(lock_excludes, rl::sched_full)
    CHECK_MODEL(quiet_completes, rl::sched_full)
    CHECK_MODEL(unlock_completes, rl::sched_full)
    CHECK_MODEL(active_set_barrier_completes, rl::sched_full)
    CHECK_MODEL(flat_rounds, rl::sched_bound)
    CHECK_MODEL(tree_round, rl::sched_full)
    CHECK_MODEL(relayed_rounds, rl::sched_full)
    CHECK_MODEL(seat_is_called, rl::sched_full)
    CHECK_MODEL(signal_set_delivers, rl::sched_full)
    CHECK_MODEL(signal_add_delivers, rl::sched_full)
    CHECK_MODEL(fence_and_get_deliver, rl::sched_full)
    CHECK_MODEL(bell_wakes, rl::sched_full)
    return !all_hold;
}
