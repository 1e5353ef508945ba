/* The model of the network: LogGP, with one link in and one out for each host. It knows nothing of
 * processes or real time. Times are in nanoseconds. */
#pragma once

#include "model/operation.h"
#include "network/costs.h"

/* When it is busy. A reply books time ahead, so a later message may fit in before it. */
struct solo_link {
    unsigned count;
    struct solo_busy {
        double start, end;
    } busy[31];
};

struct solo_host_links {
    struct solo_link out, in, both;
};

struct solo_passage {
    double sent, arrived; /* its last byte */
};

/* `messages` is more than 1 for a strided transfer. Within a host the links are NULL. */
struct solo_passage solo_links_carry(const struct solo_link_costs *costs,
                                     struct solo_host_links *from, struct solo_host_links *to,
                                     double now, size_t bytes, size_t messages);

struct solo_group_shape {
    int size, hosts;
};

/* By the better of the usual algorithms. `bytes` is what each member gives, to each other in an
 * all-to-all. */
double solo_collective_time(const struct solo_network *network, enum solo_family family,
                            struct solo_group_shape shape, size_t bytes);
