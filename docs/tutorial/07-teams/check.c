#include "../check.h"

extern int members ANSWERS(members);
static int translated = -1;

int shmem_team_translate_pe(shmem_team_t src_team, int src_pe, shmem_team_t dest_team)
{
    return translated = pshmem_team_translate_pe(src_team, src_pe, dest_team);
}

static void check(int me, int npes)
{
    require(members == (me % 2 ? 0 : (npes + 1) / 2), "members is not the count of even PEs");
    require(me % 2 || translated == (npes - 1) / 2 * 2,
            "the last even PE was not found by translating its number");
}
