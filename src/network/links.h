/* The model of the network: LogGP, with one link in and one out for each host. It knows nothing of
 * processes or real time. Times are in nanoseconds. */
#pragma once

#include "model/operation.h"
#include "model/triplet.h"
#include "network/costs.h"

/* When it is busy. A reply books time ahead, so a later message may fit in before it. */
struct solo_link {
    unsigned count;
    struct solo_busy {
        double start, end;
    } busy[31];
};

struct solo_fabric {
    struct solo_link in_switch;
    struct solo_link cores[SOLO_MAX_PES]; /* as they send and receive */
    /* The words that atomics have used lately. */
    struct solo_word_link {
        uint64_t key;
        struct solo_link link;
    } words[256];
    struct solo_host_links {
        struct solo_link out, in, both;
    } hosts[SOLO_MAX_PES];
};

struct solo_passage {
    double sent, arrived; /* its last byte */
};

/* Between two hosts. `messages` is more than 1 for a strided transfer. */
struct solo_passage solo_links_carry(struct solo_fabric *fabric,
                                     const struct solo_link_costs *costs, int from_host,
                                     int to_host, double now, size_t bytes, size_t messages);
/* The bytes are not counted here, since a core copies them. */
struct solo_passage solo_links_carry_within_host(const struct solo_link_costs *costs, double now,
                                                 size_t messages);
/* When an atomic that arrives now is carried out, after those before it on that word. */
double solo_links_take_word(struct solo_fabric *fabric, const struct solo_link_costs *costs, int pe,
                            uint64_t place, double now);

/* When the PE's core has had this much time for messages, besides those that it has already. */
double solo_links_use_core(struct solo_fabric *fabric, int pe, double now, double length);

struct solo_group_shape {
    int size, hosts;
};

/* By the better of the usual algorithms. `bytes` is what each member gives, to each other in an
 * all-to-all. */
double solo_collective_time(const struct solo_network *network, enum solo_family family,
                            struct solo_group_shape shape, size_t bytes);
/* One member's share of the bytes that its host must at least send and receive. */
size_t solo_collective_traffic(enum solo_family family, struct solo_group_shape shape,
                               size_t bytes);
