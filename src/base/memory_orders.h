/* The memory order of each step of the concurrent protocols. The library and the models in
 * tests/models both take them from here, so what the models prove is true of the library. */
#pragma once

/* A lock's holder sees all that the last holder did. */
#define SOLO_ORDER_LOCK_TRY __ATOMIC_ACQUIRE
#define SOLO_ORDER_LOCK_SERVING __ATOMIC_ACQUIRE
#define SOLO_ORDER_LOCK_CLEAR __ATOMIC_RELEASE
/* Whoever is called forward in the queue sees the ticket that is being served. */
#define SOLO_ORDER_SEAT_LOOK __ATOMIC_ACQUIRE
#define SOLO_ORDER_SEAT_CALL __ATOMIC_RELEASE

/* Whoever sees a member's round sees its data, and all that it did before. */
#define SOLO_ORDER_ROUND_POST __ATOMIC_RELEASE
#define SOLO_ORDER_ROUND_AWAIT __ATOMIC_ACQUIRE
#define SOLO_ORDER_RELAY_SEND __ATOMIC_RELEASE
#define SOLO_ORDER_RELAY_RECEIVE __ATOMIC_ACQUIRE
#define SOLO_ORDER_TREE_ARRIVE __ATOMIC_ACQ_REL
#define SOLO_ORDER_TREE_RESULT __ATOMIC_SEQ_CST

/* A wait sees what came before the atomic that ends it. */
#define SOLO_ORDER_WAIT_LOAD __ATOMIC_ACQUIRE
#define SOLO_ORDER_ATOMIC_SET __ATOMIC_RELEASE
#define SOLO_ORDER_ATOMIC_UPDATE __ATOMIC_ACQ_REL

/* Either the sleeper sees the new count, or the notifier sees the sleeper. */
#define SOLO_ORDER_EVENTCOUNT_NOTIFY __ATOMIC_SEQ_CST
#define SOLO_ORDER_EVENTCOUNT_READ __ATOMIC_SEQ_CST

/* Fences. A quiet orders stores before later loads, and a barrier and an unlock each imply one. */
#define SOLO_ORDER_FENCE __ATOMIC_RELEASE
#define SOLO_ORDER_GET_FINISH __ATOMIC_ACQUIRE
#define SOLO_ORDER_QUIET __ATOMIC_SEQ_CST
#define SOLO_ORDER_BARRIER_QUIET SOLO_ORDER_QUIET
#define SOLO_ORDER_LOCK_QUIET SOLO_ORDER_QUIET
