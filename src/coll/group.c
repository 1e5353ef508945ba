/* A group's shared state, and its rounds. */
#include "coll/group.h"

#include "coll/relay.h"

static struct solo_location locate(const void *members, int member)
{
    const struct solo_pe *pe =
        &solo.job->pes[solo_triplet_pe(*(const struct solo_triplet *)members, member)];
    return (struct solo_location){pe->numa_node, pe->cache};
}

bool solo_group_join(struct solo_group *group, struct solo_triplet members, uint64_t parent,
                     uint64_t which)
{
    enum { ROOMY_MEMBERS = 32, ROOMY_STAGING = 16 << 10 };
    size_t size = (size_t)members.size, page = solo_page_size();
    /* Memory can be placed only by the page. */
    size_t unit = solo_config.spans_numa_nodes ? page : SOLO_LINE;
    bool relays = size > SOLO_FLAT_MEMBERS && solo_has_core_for_each_pe();
    size_t header_bytes = solo_round_up(sizeof(struct solo_group_state), unit),
           slot_bytes = solo_round_up(
               sizeof(struct solo_slot) + (relays ? solo_relay_footprint(members.size) : 0), unit);
    size_t staging_bytes =
        solo_round_up(size <= ROOMY_MEMBERS ? ROOMY_STAGING : SOLO_LEAST_STAGING, unit / 2);
    size_t staging_offset = header_bytes + size * slot_bytes;
    if (size == 1) members.stride = 1;
    struct solo_group_key key = {parent, which,
                                 (uint64_t)(uint32_t)members.stride << 32 |
                                     (uint64_t)members.start << 16 | size};
    char *block = (char *)solo_registry_hold(key, staging_offset + 2 * (size + 1) * staging_bytes,
                                             staging_offset);
    if (!block) return false;
    *group = (struct solo_group){.members = members,
                                 .index = solo_triplet_index(members, solo.me),
                                 .state = (void *)block,
                                 .slots = block + header_bytes,
                                 .staging = block + staging_offset,
                                 .slot_bytes = slot_bytes,
                                 .staging_bytes = staging_bytes,
                                 .relays = relays};
    if (!solo_group_is_flat(group))
        group->tree = solo_tree_of(group->index, members.size, locate, &members);
    struct solo_slot *mine = solo_group_slot(group, group->index);
    if (unit == page) {
        solo_prefer_node(mine, slot_bytes, solo_self()->numa_node);
        solo_prefer_node(solo_group_buffer(group, group->index, 0, staging_bytes),
                         2 * staging_bytes, solo_self()->numa_node);
    }
    SOLO_ASSERT(group->index >= 0);
    /* A member may leave an active set and join again while the others hold on to it. */
    for (int i = 0; i < SOLO_POSTS; i++)
        group->round = solo_max(group->round, mine->posts[i].round);
    return true;
}

void solo_group_leave(struct solo_group *group)
{
    /* A straggler may not hold the state yet, and must still find the post in it. */
    if (group->left_early) solo_group_await_stragglers(group);
    solo_registry_let_go(&group->state->registered);
}

/* Acquire pairs with the release of a round number: whoever sees it also sees the payload, and
 * every store that came before the round. */
SOLO_INLINE bool has_reached(const struct solo_post *post, uint64_t round)
{
    return atomic_load_explicit(&post->round, SOLO_ORDER_ROUND_AWAIT) >= round;
}

SOLO_INLINE void await(struct solo_group *group, const struct solo_post *post, uint64_t round)
{
    if (has_reached(post, round)) return;
    struct solo_wait wait = solo_group_wait(group, 0);
    do solo_wait_pause(&wait);
    while (!has_reached(post, round));
    solo_wait_end(&wait);
}

/* Acquire and release together pass every earlier arrival's stores on to the last. */
static bool arrives_last(const struct solo_group *group)
{
    for (const struct solo_tree_run *run = group->tree.runs;
         run < group->tree.runs + group->tree.depth; run++) {
        _Atomic uint64_t *arrived = &solo_group_slot(group, run->name)->arrived[group->round % 2];
        if (atomic_fetch_add_explicit(arrived, 1, SOLO_ORDER_TREE_ARRIVE) + 1 !=
            (group->round + 1) / 2 * run->parts)
            return false;
    }
    return true;
}

typedef void combiner(const struct solo_group *group, const void *task);

SOLO_INLINE void arrive(struct solo_group *group, combiner *combine, const void *task)
{
    uint64_t round = solo_group_enter_round(group);
    if (!solo_group_is_flat(group)) {
        if (!arrives_last(group)) return;
        if (combine) combine(group, task);
        atomic_store_explicit(&group->state->results[round % 2].round, round,
                              SOLO_ORDER_TREE_RESULT);
    }
    solo_eventcount_notify(&group->state->eventcount, SOLO_FUTEX_ALL);
}

SOLO_INLINE void await_each(struct solo_group *group, uint64_t round)
{
    for (int member = 0; member < group->members.size; member++)
        if (member != group->index) await(group, solo_group_post(group, member, round), round);
}

SOLO_INLINE void await_all(struct solo_group *group)
{
    group->left_early = false;
    if (solo_group_is_flat(group)) await_each(group, group->round);
    else await(group, &group->state->results[group->round % 2], group->round);
}

struct combination {
    combiner *combine;
    const void *task;
};

static void finish_combining(const struct solo_group *group, const struct solo_cargo *cargo)
{
    const struct combination *combination = cargo->task;
    if (combination->combine) combination->combine(group, combination->task);
}

static SOLO_NOINLINE void relay_round(struct solo_group *group, combiner *combine, const void *task)
{
    solo_relay(group, &(struct solo_cargo){.finish = finish_combining,
                                           .task = &(struct combination){combine, task}});
}

static SOLO_HOT SOLO_NOINLINE void tree_round(struct solo_group *group, combiner *combine,
                                              const void *task)
{
    if (group->relays) {
        relay_round(group, combine, task);
        return;
    }
    arrive(group, combine, task);
    await_all(group);
}

SOLO_HOT void solo_group_round(struct solo_group *group, combiner *combine, const void *task)
{
    if (!solo_group_is_flat(group)) {
        tree_round(group, combine, task);
        return;
    }
    uint64_t round = solo_group_enter_round(group);
    solo_eventcount_notify(&group->state->eventcount, SOLO_FUTEX_ALL);
    group->left_early = false;
    await_each(group, round);
}

/* Others depend on a member that relays, so it takes the whole round at once, in the second half.
 */
void solo_group_arrive(struct solo_group *group)
{
    if (!group->relays) arrive(group, NULL, NULL);
}

SOLO_HOT void solo_group_await_stragglers(struct solo_group *group)
{
    if (group->relays) relay_round(group, NULL, NULL);
    else await_all(group);
}

SOLO_HOT void solo_group_await_free_outbox(struct solo_group *group, size_t bytes)
{
    if (solo_group_is_flat(group) && bytes <= SOLO_INLINE_BYTES)
        await_each(group, group->round - 1);
    else await_all(group);
}

SOLO_HOT void solo_group_await_root(struct solo_group *group, int speaker)
{
    SOLO_ASSERT(!group->relays);
    arrive(group, NULL, NULL);
    group->left_early = true;
    if (speaker != group->index) {
        await(group, solo_group_post(group, speaker, group->round), group->round);
    } else if (solo_group_is_flat(group)) {
        /* What its next post will have to look at. */
        for (int member = 0; member < group->members.size; member++)
            __builtin_prefetch(solo_group_post(group, member, group->round - 1));
    } else {
        solo_eventcount_notify(&group->state->eventcount, SOLO_FUTEX_ALL);
    }
}

struct solo_share solo_group_share(const struct solo_group *group, size_t count,
                                   size_t element_bytes)
{
    size_t members = (size_t)group->members.size;
    size_t each = solo_round_up((count + members - 1) / members, SOLO_LINE / element_bytes);
    size_t start = solo_min(each * (size_t)group->index, count);
    return (struct solo_share){start, solo_min(start + each, count)};
}
