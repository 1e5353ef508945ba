/* Operations in flight, against the standard's section on memory ordering and its pages for
 * shmem_fence, shmem_quiet and shmem_pe_quiet. */
#include "model/pending.h"
#include "support/shell.h"

static struct solo_pending pending;
static const struct solo_routine put = {.family = SOLO_PUT},
                                 put_nbi = {.family = SOLO_PUT, .traits = SOLO_NONBLOCKING},
                                 get = {.family = SOLO_GET},
                                 get_nbi = {.family = SOLO_GET, .traits = SOLO_NONBLOCKING},
                                 add = {.family = SOLO_ATOMIC},
                                 fetch_add = {.family = SOLO_ATOMIC, .traits = SOLO_FETCHING},
                                 fetch_add_nbi = {.family = SOLO_ATOMIC,
                                                  .traits = SOLO_FETCHING | SOLO_NONBLOCKING};

static void issue(const struct solo_routine *routine, unsigned context, int target)
{
    solo_pending_add(&pending, solo_lane_of(routine, context, target), NULL);
}

static bool may_land(int position)
{
    return solo_pending_before_landing(&pending, position) == SOLO_NONE;
}

static int landed_by_quiet(unsigned context, int target)
{
    int count = 0;
    for (int next; (next = solo_pending_before_quiet(&pending, context, target)) != SOLO_NONE;
         count++)
        solo_pending_remove(&pending, next);
    return count;
}

Test(units, only_blocking_gets_and_fetches_have_taken_effect_on_return)
{
    cr_assert(!solo_is_deferred(&get) && !solo_is_deferred(&fetch_add));
    cr_assert(solo_is_deferred(&put) && solo_is_deferred(&put_nbi) && solo_is_deferred(&get_nbi) &&
              solo_is_deferred(&add) && solo_is_deferred(&fetch_add_nbi));
}

Test(units, without_a_fence_nothing_is_ordered)
{
    issue(&put, 1, 0);
    issue(&add, 1, 0);
    cr_assert(may_land(0) && may_land(1));
    cr_assert(solo_pending_before_issue(&pending, solo_lane_of(&fetch_add, 1, 0)) == SOLO_NONE);
}

Test(units, a_fence_orders_one_context_to_each_pe)
{
    issue(&put_nbi, 1, 0);
    issue(&add, 1, 0);
    solo_pending_fence(&pending, 1, true);
    issue(&add, 1, 0);
    issue(&add, 1, 1);
    issue(&add, 2, 0);
    cr_assert(may_land(0) && may_land(1) && !may_land(2) && may_land(3) && may_land(4));
    cr_assert(solo_pending_before_issue(&pending, solo_lane_of(&fetch_add, 1, 0)) == 0);
    solo_pending_remove(&pending, 0);
    cr_assert(!may_land(1));
    solo_pending_remove(&pending, 0);
    cr_assert(may_land(0));
}

Test(units, a_fence_leaves_other_contexts_alone)
{
    issue(&put, 2, 0);
    solo_pending_fence(&pending, 1, true);
    issue(&put, 2, 0);
    cr_assert(may_land(1));
}

Test(units, a_fence_orders_no_get)
{
    issue(&get_nbi, 1, 0);
    solo_pending_fence(&pending, 1, true);
    issue(&put, 1, 0);
    solo_pending_fence(&pending, 1, true);
    issue(&get_nbi, 1, 0);
    cr_assert(may_land(1) && may_land(2));
    cr_assert(solo_pending_before_issue(&pending, solo_lane_of(&get, 1, 0)) == SOLO_NONE);
}

Test(units, a_quiet_completes_its_context_and_its_pes)
{
    issue(&put, 1, 0);
    solo_pending_fence(&pending, 1, true);
    issue(&put, 1, 0);
    issue(&get_nbi, 1, 1);
    issue(&put, 2, 0);
    issue(&put, 3, 1);
    cr_assert(landed_by_quiet(1, 0) == 2);
    cr_assert(landed_by_quiet(1, SOLO_ALL_TARGETS) == 1);
    cr_assert(landed_by_quiet(SOLO_ALL_CONTEXTS, SOLO_ALL_TARGETS) == 2 && pending.count == 0);
}

Test(units, a_fence_orders_later_stores_unless_its_context_has_none)
{
    issue(&put, 2, 5);
    solo_pending_fence(&pending, 2, solo_fence_orders_stores(SHMEM_CTX_NOSTORE));
    issue(&put, 1, 5);
    solo_pending_expose(&pending, 4);
    solo_pending_fence(&pending, 1, solo_fence_orders_stores(0));
    cr_assert(solo_pending_before_stores(&pending) == SOLO_NONE);
    solo_pending_expose(&pending, 5);
    cr_assert(solo_pending_before_stores(&pending) == 1);
    solo_pending_remove(&pending, 1);
    cr_assert(solo_pending_before_stores(&pending) == SOLO_NONE);
}
