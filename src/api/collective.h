/* The two forms of a collective: on a team, and on an active set. */
#pragma once

#include "api/define.h"

/* The arguments after the properties are designated initialisers for a solo_collective. */
#define SOLO_PERFORM(...) \
    solo_route_collective(&(struct solo_collective){.call = call, __VA_ARGS__})

#define SOLO_ON_TEAM(name, parameters, properties, ...)                              \
    SOLO_ROUTINE(int, name, (shmem_team_t team, SOLO_UNWRAP parameters), properties, \
                 SOLO_PERFORM(.team_handle = team, __VA_ARGS__);                     \
                 return 0)

#define SOLO_SET_PARAMETERS int PE_start, int logPE_stride, int PE_size
#define SOLO_SET_FIELDS(work) .active_set = {PE_start, logPE_stride, PE_size, pSync, work}
#define SOLO_BUFFERS(count_argument) \
    .dest = dest, .source = source, .count = (size_t)(count_argument)
