/* The job-wide table of groups' shared state. */
#include "coll/registry.h"

#include "pe/report.h"

#include <string.h>

enum { BUCKETS = 4096 };

/* At the start of the groups' stretch, where all zeros is an empty table. Links are offsets. */
struct registry {
    solo_spinlock lock;
    uint64_t serials;
    size_t used;
    size_t recycled[64];
    size_t buckets[BUCKETS];
};

static struct registry *registry(void) { return (void *)solo.groups; }

static _Noreturn void fail_overwritten(void)
{
    solo_fail_setup("cannot go on: the job's table of teams has been overwritten");
}

static struct solo_registered *block_at(size_t offset)
{
    if (offset % SOLO_LINE || offset >= solo.groups_bytes) fail_overwritten();
    return (void *)(solo.groups + offset);
}

static size_t *link_to(struct solo_group_key key)
{
    size_t *link =
        &registry()->buckets[solo_mix(solo_mix(solo_mix(key.parent) ^ key.which) ^ key.members) %
                             BUCKETS];
    while (*link && memcmp(&block_at(*link)->key, &key, sizeof key) != 0)
        link = &block_at(*link)->next;
    return link;
}

static size_t allocate(unsigned size_class, size_t zeroed_bytes)
{
    struct registry *table = registry();
    size_t offset = table->recycled[size_class];
    if (offset) {
        table->recycled[size_class] = block_at(offset)->next;
        memset(block_at(offset), 0, zeroed_bytes);
        return offset;
    }
    offset = solo_round_up(solo_max(table->used, sizeof *table), solo_page_size());
    if (offset + ((size_t)1 << size_class) > solo.groups_bytes) return 0;
    table->used = offset + ((size_t)1 << size_class);
    return offset;
}

struct solo_registered *solo_registry_hold(struct solo_group_key key, size_t bytes,
                                           size_t zeroed_bytes)
{
    unsigned size_class = 64 - (unsigned)__builtin_clzl(bytes - 1);
    solo_spin_lock(&registry()->lock);
    size_t *link = link_to(key);
    if (!*link && (*link = allocate(size_class, zeroed_bytes)))
        *block_at(*link) = (struct solo_registered){
            .key = key, .serial = ++registry()->serials, .size_class = size_class};
    struct solo_registered *block = *link ? block_at(*link) : NULL;
    if (block && bytes > solo.groups_bytes - *link) fail_overwritten();
    if (block) block->holders++;
    solo_spin_unlock(&registry()->lock);
    return block;
}

void solo_registry_let_go(struct solo_registered *block)
{
    solo_spin_lock(&registry()->lock);
    SOLO_ASSERT(block->holders);
    if (--block->holders == 0) {
        size_t *link = link_to(block->key), offset = *link;
        if (block->size_class >= SOLO_COUNT(registry()->recycled)) fail_overwritten();
        *link = block->next;
        block->next = registry()->recycled[block->size_class];
        registry()->recycled[block->size_class] = offset;
    }
    solo_spin_unlock(&registry()->lock);
}
