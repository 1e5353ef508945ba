/* What a network charges. docs/networks.md explains each cost. */
#pragma once

#include <stdbool.h>

enum { SOLO_MOST_CORES = 256 };

/* What messages cost on one kind of link, in nanoseconds. */
struct solo_link_costs {
    double latency, overhead, per_byte, per_message;
    double per_byte_both_ways; /* in and out of one host together */
    double per_byte_in_switch; /* of all hosts together */
    double per_atomic;         /* on one word */
};

struct solo_network {
    struct solo_link_costs between_hosts, within_host;
    double collective_round; /* the least that a round between hosts takes */
    double wait_overhead;    /* from a write's arrival to the end of the wait for it */
    double receive_overhead; /* of a PE's core, for each message from another host */
    double fence, quiet_overhead;
    bool fence_is_quiet, serves_only_in_calls;
    int cores; /* of a host, or 0 for as many as it has threads */
};
