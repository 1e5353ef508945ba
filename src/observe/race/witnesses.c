/* Lists of witnesses, in one ring for the whole job. A node never changes once it is in a list. */
#include "observe/race/witnesses.h"

#include "observe/race/ring.h"

struct node {
    _Atomic uint32_t number;
    solo_witnesses next;
    solo_epoch epoch;
    solo_site likely_for;
};

static _Atomic uint32_t *last;
static struct solo_ring nodes;

void solo_witnesses_open(char *memory, size_t bytes)
{
    last = (void *)memory;
    nodes = (struct solo_ring){memory + SOLO_LINE, sizeof(struct node),
                               solo_ring_capacity(bytes - SOLO_LINE, sizeof(struct node))};
}

enum solo_evidence solo_witnessed(solo_witnesses list, const struct solo_clock *clock,
                                  solo_site site)
{
    enum solo_evidence evidence = SOLO_NO_EVIDENCE;
    while (list) {
        const struct node *node = solo_ring_slot(&nodes, 0, list);
        struct node copy = {list, node->next, node->epoch, node->likely_for};
        if (!solo_ring_find(&nodes, 0, list)) return SOLO_EVIDENCE_LOST;
        if (solo_knows(clock, copy.epoch)) {
            if (copy.likely_for == SOLO_SURELY) return SOLO_HAS_LANDED;
            if (copy.likely_for == SOLO_ANY_SITE || copy.likely_for == site)
                evidence = SOLO_LIKELY_LANDED;
        }
        list = copy.next;
    }
    return evidence;
}

void solo_witness(solo_witnesses *list, struct solo_race_actor *actor, solo_site likely_for)
{
    solo_witnesses first = __atomic_load_n(list, __ATOMIC_ACQUIRE), number;
    enum solo_evidence known = solo_witnessed(first, &actor->clock, likely_for);
    if (known == SOLO_HAS_LANDED || (known == SOLO_LIKELY_LANDED && likely_for != SOLO_SURELY))
        return;
    while (!(number = ++*last)) {}
    struct node *node = solo_ring_slot(&nodes, 0, number);
    node->number = number;
    atomic_thread_fence(memory_order_release);
    node->epoch = solo_race_actor_now(actor);
    node->likely_for = likely_for;
    do node->next = first;
    while (!__atomic_compare_exchange_n(list, &first, number, false, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED));
}
