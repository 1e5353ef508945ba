/* Set-up, queries and memory management. */
#include "api/define.h"

#include <string.h>

#define LOCAL SOLO_IS(SOLO_LOCAL)
#define INIT SOLO_IS(SOLO_INIT)

SOLO_INLINE int once_initialized(struct solo_call call, const int *value)
{
    if (SOLO_UNLIKELY(!solo.depth)) solo_route_require_initialized(call);
    return *value;
}

/* Programs print their PE's number after finalize, and every library lets them. */
SOLO_INLINE int once_known(struct solo_call call, const int *value)
{
    return SOLO_LIKELY(solo.was_initialized && !solo.is_watched) ? *value
                                                                 : once_initialized(call, value);
}

static void give(struct solo_call call, const char *argument, int *place, int value)
{
    solo_route_require_pointer(call, argument, place);
    *place = value;
}

/* Every level costs the same here, so the highest is always provided. */
SOLO_ROUTINE(void, shmem_init, (void), INIT, solo_route_init(call, false, NULL))
SOLO_ROUTINE(int, shmem_init_thread, (int requested, int *provided), INIT,
             solo_route_init(call, false, &requested);
             give(call, "provided", provided, SHMEM_THREAD_MULTIPLE); return 0)
SOLO_ROUTINE(void, start_pes, (int npes), INIT, (void)npes; solo_route_init(call, true, NULL))
SOLO_ROUTINE(void, shmem_finalize, (void), SOLO_IS(SOLO_FINALIZE), solo_route_finalize(call))
SOLO_ROUTINE(void, shmem_global_exit, (int status), SOLO_IS(SOLO_EXIT),
             solo_route_global_exit(call, status))

SOLO_ROUTINE(void, shmem_query_thread, (int *provided), LOCAL,
             /* A program that asks may use what it is told. */
             solo.thread_level = SHMEM_THREAD_MULTIPLE;
             give(call, "provided", provided, SHMEM_THREAD_MULTIPLE))
SOLO_ROUTINE(void, shmem_query_initialized, (int *initialized), LOCAL,
             give(call, "initialized", initialized, solo.depth > 0))
SOLO_ROUTINE(void, shmem_info_get_version, (int *major, int *minor), LOCAL,
             give(call, "major", major, SHMEM_MAJOR_VERSION);
             give(call, "minor", minor, SHMEM_MINOR_VERSION))
SOLO_ROUTINE(void, shmem_info_get_name, (char *name), LOCAL,
             solo_route_require_pointer(call, "name", name);
             memcpy(name, SHMEM_VENDOR_STRING, sizeof SHMEM_VENDOR_STRING))
SOLO_ROUTINE(void, shmem_pcontrol, (int level, ...), LOCAL, solo_route_mark(level))

SOLO_ROUTINE(int, shmem_my_pe, (void), LOCAL, return once_known(call, &solo.me))
SOLO_ROUTINE(int, shmem_n_pes, (void), LOCAL, return once_known(call, &solo.npes))
SOLO_ROUTINE(int, _my_pe, (void), LOCAL, return once_known(call, &solo.me))
SOLO_ROUTINE(int, _num_pes, (void), LOCAL, return once_known(call, &solo.npes))
SOLO_ROUTINE(int, shmem_pe_accessible, (int pe), LOCAL,
             return pe < once_initialized(call, &solo.npes) && pe >= 0)
SOLO_ROUTINE(int, shmem_addr_accessible, (const void *addr, int pe), LOCAL,
             return pe < once_initialized(call, &solo.npes) && pe >= 0 &&
                    (solo_is_writable(addr, 1) || solo_is_in_image(addr, 1)))
SOLO_ROUTINE(void *, shmem_ptr, (const void *dest, int pe), LOCAL,
             return solo_route_pointer(call, SHMEM_TEAM_WORLD, dest, pe))
SOLO_ROUTINE(void *, shmem_team_ptr, (shmem_team_t team, const void *dest, int pe), LOCAL,
             return solo_route_pointer(call, team, dest, pe))

#define ALLOCATION(traits) (SOLO_ALLOCATE, SOLO_BYTES, 1, 0, traits)
#define HEAP_ROUTINES(allocate, align, reallocate, release)                               \
    SOLO_ROUTINE(void *, allocate, (size_t size), ALLOCATION(0),                          \
                 return solo_route_allocate(call, 1, size, 1, 0))                         \
    SOLO_ROUTINE(void *, align, (size_t alignment, size_t size), ALLOCATION(SOLO_ALIGNS), \
                 return solo_route_allocate(call, 1, size, alignment, 0))                 \
    SOLO_ROUTINE(void *, reallocate, (void *ptr, size_t size), SOLO_IS(SOLO_REALLOCATE),  \
                 return solo_route_reallocate(call, ptr, size))                           \
    SOLO_ROUTINE(void, release, (void *ptr), SOLO_IS(SOLO_FREE), solo_route_free(call, ptr))
HEAP_ROUTINES(shmem_malloc, shmem_align, shmem_realloc, shmem_free)
HEAP_ROUTINES(shmalloc, shmemalign, shrealloc, shfree)
SOLO_ROUTINE(void *, shmem_malloc_with_hints, (size_t size, long hints), ALLOCATION(0),
             return solo_route_allocate(call, 1, size, 1, hints))
SOLO_ROUTINE(void *, shmem_calloc, (size_t count, size_t size), ALLOCATION(SOLO_ZEROES),
             return solo_route_allocate(call, count, size, 1, 0))
