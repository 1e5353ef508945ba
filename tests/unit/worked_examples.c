/* Small cases with their answers written out, each at the one PE count that it is about. */
#include <shmem_criterion.h>

TestSuite(worked_examples, .timeout = 60);

static int world_pe(shmem_team_t team, int member)
{
    return shmem_team_translate_pe(team, member, SHMEM_TEAM_WORLD);
}

ShmemTest(worked_examples, an_active_sets_root_is_an_index_and_keeps_its_dest, 4)
{
    static long source, dest = -1, psync[SHMEM_SYNC_SIZE];
    source = shmem_my_pe();
    if (source % 2) shmem_broadcast64(&dest, &source, 1, 1, 1, 1, 2, psync);
    cr_assert_eq(dest, source == 1 ? 3 : -1);
}

ShmemTest(worked_examples, empty_pes_take_part_in_a_collect, 4)
{
    static int source[3], dest[5];
    const size_t counts[] = {0, 3, 0, 2};
    for (int i = 0; i < 3; i++) source[i] = 10 * shmem_my_pe() + i;
    shmem_int_collect(SHMEM_TEAM_WORLD, dest, source, counts[shmem_my_pe()]);
    cr_assert_arr_eq(dest, ((int[]){10, 11, 12, 30, 31}), sizeof dest);
}

ShmemTest(worked_examples, a_split_of_the_evens_composes_strides, 6)
{
    shmem_team_t evens, ends;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, 3, NULL, 0, &evens);
    shmem_team_split_strided(evens, 0, 2, 2, NULL, 0, &ends);
    cr_assert_eq(ends != SHMEM_TEAM_INVALID, shmem_my_pe() % 4 == 0);
    cr_assert(!ends || (world_pe(ends, 0) == 0 && world_pe(ends, 1) == 4));
}

ShmemTest(worked_examples, ten_pes_by_three_leave_a_short_row, 10)
{
    shmem_team_t row, column;
    shmem_team_split_2d(SHMEM_TEAM_WORLD, 3, NULL, 0, &row, NULL, 0, &column);
    cr_assert_eq(shmem_team_n_pes(row), shmem_my_pe() == 9 ? 1 : 3);
    cr_assert_eq(shmem_team_n_pes(column), shmem_my_pe() % 3 == 0 ? 4 : 3);
}
