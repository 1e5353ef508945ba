/* The collectives that only move data.
 *
 * A small payload is posted or relayed, and takes one round. A large one is copied once, from
 * source to dest, between two rounds. Either way nothing touches a member's buffers before that
 * member has entered the collective, or after it has left. */
#include "coll/exchange.h"

#include "coll/relay.h"
#include "memory/copy.h"

/* A block of a source stays in cache while it is written to every member. */
enum { BLOCK_BYTES = 128 << 10 };

/* Beyond this, a second copy costs more than a second round, which is dear where PEs share CPUs. */
static bool is_posted(const struct solo_group *group, size_t bytes)
{
    return bytes <= group->staging_bytes && (solo.crowded || bytes <= 4 * SOLO_KIB);
}

static char *dest_of(const struct solo_collective *collective, int member)
{
    return solo_peer(collective->dest, solo_group_pe(collective->group, member));
}

/* Members start with themselves, so that they do not all write to one PE at once. */
static void copy_to_all(const struct solo_collective *collective, size_t offset, const char *source,
                        size_t bytes, int skipped)
{
    const struct solo_group *group = collective->group;
    for (size_t done = 0; done < bytes; done += BLOCK_BYTES) {
        for (int n = 0; n < group->members.size; n++) {
            int member = (group->index + n) % group->members.size;
            if (member != skipped)
                solo_copy(dest_of(collective, member) + offset + done, source + done,
                          solo_min(BLOCK_BYTES, bytes - done));
        }
    }
}

static SOLO_NOINLINE void relay_broadcast(const struct solo_collective *collective, size_t bytes,
                                          int skipped)
{
    struct solo_group *group = collective->group;
    char buffer[SOLO_MOST_RELAYED];
    if (group->index == collective->root) solo_copy(buffer, collective->source, bytes);
    solo_relay(group, &(struct solo_cargo){buffer, bytes, SOLO_SPOKEN, collective->root,
                                           .result_bytes = bytes});
    if (group->index != skipped) solo_copy(collective->dest, buffer, bytes);
}

static SOLO_NOINLINE void relay_fcollect(const struct solo_collective *collective, size_t bytes,
                                         size_t all_bytes)
{
    char buffer[SOLO_MOST_RELAYED];
    solo_copy(buffer, collective->source, bytes);
    solo_relay(collective->group,
               &(struct solo_cargo){buffer, bytes, SOLO_JOINED, .result_bytes = all_bytes});
    solo_copy(collective->dest, buffer, all_bytes);
}

SOLO_HOT void solo_broadcast(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    size_t bytes = collective->count * collective->call.routine->size;
    int root = collective->root, skipped = group->is_active_set ? root : -1;
    if (solo_relay_carries(group, bytes)) {
        relay_broadcast(collective, bytes, skipped);
        return;
    }
    if (is_posted(group, bytes)) {
        if (group->index == root)
            solo_copy(solo_group_outbox(group, bytes), collective->source, bytes);
        /* Dropping a cached active set awaits its stragglers, which would block other threads. */
        if (group->relays || (group->is_active_set && !solo_is_single_threaded()))
            solo_group_sync(group);
        else solo_group_await_root(group, root);
        if (group->index != skipped)
            solo_copy(collective->dest, solo_group_posted(group, root, bytes), bytes);
        return;
    }
    struct solo_share share = solo_group_share(group, bytes, 1);
    solo_group_sync(group);
    copy_to_all(collective, share.start,
                solo_peer(collective->source, solo_group_pe(group, root)) + share.start,
                share.end - share.start, skipped);
    solo_group_sync(group);
}

void solo_fcollect(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    size_t bytes = collective->count * collective->call.routine->size;
    size_t all_bytes = bytes * (size_t)group->members.size;
    if (solo_relay_carries(group, all_bytes)) {
        relay_fcollect(collective, bytes, all_bytes);
        return;
    }
    if (!is_posted(group, bytes)) {
        solo_group_sync(group);
        solo_collect(collective, (size_t)group->index * bytes);
        return;
    }
    solo_copy(solo_group_outbox(group, bytes), collective->source, bytes);
    solo_group_sync(group);
    for (int member = 0; member < group->members.size && bytes; member++)
        solo_copy((char *)collective->dest + (size_t)member * bytes,
                  solo_group_posted(group, member, bytes), bytes);
}

/* A collect posts its length, and its data too if that is short. */
struct contribution {
    size_t bytes;
    char data[SOLO_INLINE_BYTES - sizeof(size_t)];
};
#define ALL_POSTED SIZE_MAX

/* Returns where this member's data goes in `dest`. */
size_t solo_collect_measure(struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    struct contribution *mine = solo_group_outbox(group, sizeof *mine);
    mine->bytes = collective->count * collective->call.routine->size;
    if (mine->bytes <= sizeof mine->data) solo_copy(mine->data, collective->source, mine->bytes);
    solo_group_sync(group);
    size_t offset = 0;
    bool all_posted = true;
    for (int member = 0; member < group->members.size; member++) {
        const struct contribution *theirs = solo_group_posted(group, member, sizeof *theirs);
        if (member == group->index) offset = collective->collected_bytes;
        collective->collected_bytes += theirs->bytes;
        all_posted &= theirs->bytes <= sizeof theirs->data;
    }
    return all_posted ? ALL_POSTED : offset;
}

void solo_collect(const struct solo_collective *collective, size_t offset)
{
    struct solo_group *group = collective->group;
    if (offset != ALL_POSTED) {
        copy_to_all(collective, offset, collective->source,
                    collective->count * collective->call.routine->size, -1);
        solo_group_sync(group);
        return;
    }
    offset = 0;
    for (int member = 0; offset < collective->collected_bytes; member++) {
        const struct contribution *theirs = solo_group_posted(group, member, sizeof *theirs);
        solo_copy((char *)collective->dest + offset, theirs->data, theirs->bytes);
        offset += theirs->bytes;
    }
}

SOLO_HOT void solo_alltoall(const struct solo_collective *collective)
{
    struct solo_group *group = collective->group;
    size_t size = collective->call.routine->size, count = collective->count,
           members = (size_t)group->members.size, me = (size_t)group->index;
    size_t dest_step = (size_t)collective->dest_stride * size,
           source_step = (size_t)collective->source_stride * size, bytes = members * count * size;
    const char *source = collective->source;
    /* Each byte has one reader, so posting saves less here than in the other exchanges. */
    if (bytes <= solo_min(group->staging_bytes, solo.crowded ? 8 * SOLO_KIB : SOLO_KIB)) {
        solo_copy_strided(solo_group_outbox(group, bytes), size, source, source_step, size,
                          members * count);
        solo_group_sync(group);
        for (size_t member = 0; member < members && count; member++)
            solo_copy_strided((char *)collective->dest + member * count * dest_step, dest_step,
                              (char *)solo_group_posted(group, (int)member, bytes) +
                                  me * count * size,
                              size, size, count);
        return;
    }
    solo_group_sync(group);
    for (size_t n = 0; n < members; n++) {
        size_t member = (me + n) % members;
        solo_copy_strided((char *)collective->dest + member * count * dest_step, dest_step,
                          solo_peer(source, solo_group_pe(group, (int)member)) +
                              me * count * source_step,
                          source_step, size, count);
    }
    solo_group_sync(group);
}
