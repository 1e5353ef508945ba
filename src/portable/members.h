/* The members of a team, or of the world where the library has no teams. */
#pragma once

struct members {
    shmem_team_t team;
    int own, count;
};

#if SHMEMX_PORTABLE_HAS_TEAMS
static bool find_members(struct members *members, shmem_team_t team)
{
    *members = (struct members){team, shmem_team_my_pe(team), shmem_team_n_pes(team)};
    return members->count > 0;
}

static int pe_of(const struct members *members, int member)
{
    return shmem_team_translate_pe(members->team, member, SHMEM_TEAM_WORLD);
}

static void meet(const struct members *members)
{
    shmem_quiet();
    shmem_team_sync(members->team);
}

static void add_up(const struct members *members, long long *dest, const long long *source,
                   int count)
{
    shmem_longlong_sum_reduce(members->team, dest, source, (size_t)count);
}
#else
static bool find_members(struct members *members, shmem_team_t team)
{
    *members = (struct members){team, shmem_my_pe(), shmem_n_pes()};
    return team == SHMEM_TEAM_WORLD;
}

static int pe_of(const struct members *members, int member)
{
    (void)members;
    return member;
}

static void meet(const struct members *members)
{
    (void)members;
    shmem_barrier_all();
}

/* The members must have met since the last call, which frees the work arrays. */
static void add_up(const struct members *members, long long *dest, const long long *source,
                   int count)
{
    __extension__ static long sync[SHMEM_REDUCE_SYNC_SIZE] = {[0 ... SHMEM_REDUCE_SYNC_SIZE - 1] =
                                                                  SHMEM_SYNC_VALUE};
    static long long work[SOLO_DIGITS + SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    shmem_longlong_sum_to_all(dest, source, count, 0, 0, members->count, work, sync);
}
#endif
