/* Barriers, and the collectives that only move data. */
#include "api/collective.h"

#include "coll/group.h"
#include "sync/remote.h"

SOLO_INLINE void synchronise(struct solo_call call, shmem_team_t handle)
{
    const struct solo_team *team = solo_team_slot(handle);
    bool is_world = handle == SHMEM_TEAM_WORLD;
    if (SOLO_UNLIKELY(!solo.gate || (!is_world && !solo_entry_is(&team->entry, handle)))) {
        SOLO_PERFORM(.team_handle = handle);
        return;
    }
    solo_current_call = call;
    /* Another thread is not in the round, and may be looking. */
    if (call.routine->family == SOLO_BARRIER && !solo_is_single_threaded()) solo_quiet();
    solo_group_sync(is_world ? solo.world_group : team->group);
}

/* NOLINTNEXTLINE(readability-redundant-declaration) */
SOLO_HOT void pshmem_barrier_all(void), shmem_barrier_all(void);
SOLO_ROUTINE(void, shmem_barrier_all, (void), SOLO_IS(SOLO_BARRIER),
             synchronise(call, SHMEM_TEAM_WORLD))
SOLO_ROUTINE(void, shmem_sync_all, (void), SOLO_IS(SOLO_SYNC), synchronise(call, SHMEM_TEAM_WORLD))
SOLO_ROUTINE(int, shmem_team_sync, (shmem_team_t team), SOLO_IS(SOLO_SYNC), synchronise(call, team);
             return 0)
SOLO_ROUTINE(void, shmem_barrier, (SOLO_SET_PARAMETERS, long *pSync),
             (SOLO_BARRIER, SOLO_BYTES, 1, 0, SOLO_ACTIVE_SET), SOLO_PERFORM(SOLO_SET_FIELDS(NULL)))
SOLO_ROUTINE(void, shmem_sync, (SOLO_SET_PARAMETERS, long *pSync),
             (SOLO_SYNC, SOLO_BYTES, 1, 0, SOLO_ACTIVE_SET), SOLO_PERFORM(SOLO_SET_FIELDS(NULL)))

#define ON_TEAM(name, parameters, family, code, size, traits, ...) \
    SOLO_ON_TEAM(name, parameters, (family, code, size, 0, traits), __VA_ARGS__)
#define ON_ACTIVE_SET(name, parameters, family, code, size, traits, ...)                 \
    SOLO_ROUTINE(void, name, (SOLO_UNWRAP parameters, SOLO_SET_PARAMETERS, long *pSync), \
                 (family, code, size, 0, (traits) | SOLO_ACTIVE_SET),                    \
                 SOLO_PERFORM(SOLO_SET_FIELDS(NULL), __VA_ARGS__))

#define EXCHANGES(ON, head, suffix, TYPE, code, size)                                           \
    ON(head##broadcast##suffix, (TYPE * dest, const TYPE *source, size_t nelems, int PE_root),  \
       SOLO_BROADCAST, code, size, 0, SOLO_BUFFERS(nelems), .root = PE_root)                    \
    ON(head##collect##suffix, (TYPE * dest, const TYPE *source, size_t nelems), SOLO_COLLECT,   \
       code, size, 0, SOLO_BUFFERS(nelems))                                                     \
    ON(head##fcollect##suffix, (TYPE * dest, const TYPE *source, size_t nelems), SOLO_FCOLLECT, \
       code, size, 0, SOLO_BUFFERS(nelems))                                                     \
    ON(head##alltoall##suffix, (TYPE * dest, const TYPE *source, size_t nelems), SOLO_ALLTOALL, \
       code, size, 0, SOLO_BUFFERS(nelems), .dest_stride = 1, .source_stride = 1)               \
    ON(head##alltoalls##suffix,                                                                 \
       (TYPE * dest, const TYPE *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems),          \
       SOLO_ALLTOALL, code, size, SOLO_STRIDED, SOLO_BUFFERS(nelems), .dest_stride = dst,       \
       .source_stride = sst)

#define TYPED(NAME, TYPE, code, ...) EXCHANGES(ON_TEAM, shmem_##NAME##_, , TYPE, code, sizeof(TYPE))
SOLO_RMA_TYPES(TYPED, )
EXCHANGES(ON_TEAM, shmem_, mem, void, SOLO_BYTES, 1)
EXCHANGES(ON_ACTIVE_SET, shmem_, 32, void, SOLO_BYTES, 4)
EXCHANGES(ON_ACTIVE_SET, shmem_, 64, void, SOLO_BYTES, 8)
