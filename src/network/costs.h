/* What a network charges. docs/networks.md explains each cost. */
#pragma once

#include <stdbool.h>

/* What messages cost on one kind of link, in nanoseconds. */
struct solo_link_costs {
    double latency, overhead, per_byte, per_message;
    double per_byte_both_ways; /* in and out of one host together */
};

struct solo_network {
    struct solo_link_costs between_hosts, within_host;
    double collective_round; /* the least that a round between hosts takes */
    double wait_overhead;    /* from a write's arrival to the end of the wait for it */
    bool serves_only_in_calls;
};
