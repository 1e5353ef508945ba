/* The model of the network. */
#include "network/links.h"

#include <string.h>

/* Takes this much of the link's free time from `start` on. Returns when it has had it all. */
static double book(struct solo_link *link, double start, double length)
{
    if (length <= 0) return start + length;
    unsigned first = link->count;
    while (first && link->busy[first - 1].end >= start) first--;
    struct solo_busy merged = {start, start};
    unsigned last = first;
    for (; last < link->count && link->busy[last].start < merged.end + length; last++) {
        length -= solo_most(link->busy[last].start - merged.end, 0);
        merged = (struct solo_busy){solo_least(merged.start, link->busy[last].start),
                                    link->busy[last].end};
    }
    merged.end += length;
    if (first == last && link->count == SOLO_COUNT(link->busy)) {
        if (!first) return merged.end;
        memmove(link->busy, link->busy + 1, --first * sizeof merged);
    }
    memmove(link->busy + first + 1, link->busy + last, (link->count - last) * sizeof merged);
    link->count = first + 1 + link->count - last;
    link->busy[first] = merged;
    return merged.end;
}

struct solo_passage solo_links_carry(struct solo_fabric *fabric,
                                     const struct solo_link_costs *costs, int from_host,
                                     int to_host, double now, size_t bytes, size_t messages)
{
    struct solo_host_links *from = &fabric->hosts[from_host], *to = &fabric->hosts[to_host];
    double wire = (double)bytes * costs->per_byte,
           length = solo_most(wire, (double)messages * costs->per_message);
    double sent = book(&from->out, now, length), shared = (double)bytes * costs->per_byte_both_ways;
    if (shared)
        sent = solo_most(sent,
                         solo_most(book(&from->both, now, shared), book(&to->both, now, shared)));
    sent =
        solo_most(sent, book(&fabric->in_switch, now, (double)bytes * costs->per_byte_in_switch));
    double received = book(&to->in, sent - length + costs->latency, length);
    /* The gap after a message holds up the next one, and not itself. */
    double idle = solo_least(length - wire, costs->per_message);
    return (struct solo_passage){sent - idle, received - idle};
}

struct solo_passage solo_links_carry_within_host(const struct solo_link_costs *costs, double now,
                                                 size_t messages)
{
    double sent = now + (double)(messages ? messages - 1 : 0) * costs->per_message;
    return (struct solo_passage){sent, sent + costs->latency};
}

double solo_links_take_word(struct solo_fabric *fabric, const struct solo_link_costs *costs, int pe,
                            uint64_t place, double now)
{
    if (!costs->per_atomic) return now;
    uint64_t key = solo_mix(solo_mix(place) + (uint64_t)pe);
    struct solo_word_link *word = &fabric->words[key % SOLO_COUNT(fabric->words)];
    if (word->key != key) word->link.count = 0;
    word->key = key;
    return book(&word->link, now, costs->per_atomic) - costs->per_atomic;
}

double solo_links_use_core(struct solo_fabric *fabric, int pe, double now, double length)
{
    return book(&fabric->cores[pe], now, length);
}

static double rounds_for(int count)
{
    return count > 1 ? 32 - __builtin_clz((unsigned)count - 1) : 0;
}

/* Among `count` ends, each with a link of its own and `sharing` members behind it. */
static double phase(const struct solo_link_costs *costs, double least_round,
                    enum solo_family family, int count, int sharing, double bytes)
{
    double rounds = rounds_for(count),
           round = solo_most(costs->latency + costs->overhead, least_round),
           one = bytes * (family == SOLO_BROADCAST
                              ? costs->per_byte
                              : solo_most(costs->per_byte, 2 * costs->per_byte_both_ways)),
           others = count - 1, tree = rounds * (round + one), pairs = others * sharing * sharing;
    if (count <= 1) return 0;
    switch (family) {
    case SOLO_BROADCAST:
    case SOLO_REDUCE: return solo_least(tree, 2 * (rounds * round + one * others / count));
    case SOLO_COLLECT:
    case SOLO_FCOLLECT: return rounds * round + others * sharing * one;
    case SOLO_ALLTOALL:
        return solo_least(round +
                              solo_most((others * sharing - 1) * costs->overhead,
                                        (pairs - 1) * costs->per_message) +
                              pairs * one,
                          rounds * (round + count * sharing * sharing * one / 2));
    default: return tree;
    }
}

double solo_collective_time(const struct solo_network *network, enum solo_family family,
                            struct solo_group_shape shape, size_t bytes)
{
    int sharing = (shape.size + shape.hosts - 1) / shape.hosts;
    double within = phase(&network->within_host, 0, family, sharing, 1, (double)bytes);
    return phase(&network->between_hosts, network->collective_round, family, shape.hosts, sharing,
                 (double)bytes) +
           (shape.hosts > 1 ? 2 : 1) * within;
}

size_t solo_collective_traffic(enum solo_family family, struct solo_group_shape shape, size_t bytes)
{
    size_t size = (size_t)shape.size, hosts = (size_t)shape.hosts,
           sharing = (size + hosts - 1) / hosts;
    if (hosts == 1) return 0;
    switch (family) {
    case SOLO_COLLECT:
    case SOLO_FCOLLECT: return bytes * (size - sharing) / sharing;
    case SOLO_ALLTOALL: return bytes * (size - sharing);
    default: return bytes / sharing;
    }
}
