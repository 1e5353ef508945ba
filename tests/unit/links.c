/* The model of the network, with no job. */
#include "network/links.h"

#include <criterion/criterion.h>

static struct solo_fabric fabric;

Test(links, messages_to_one_host_share_its_link)
{
    struct solo_link_costs costs = {.latency = 1000, .per_byte = 1};
    cr_assert_eq(solo_links_carry(&fabric, &costs, 1, 0, 0, 500, 1).arrived, 1500);
    cr_assert_eq(solo_links_carry(&fabric, &costs, 2, 0, 0, 500, 1).arrived, 2000);
    cr_assert_eq(solo_links_carry(&fabric, &costs, 3, 4, 0, 500, 1).arrived, 1500);
}

Test(links, a_message_fits_in_before_one_that_is_booked_ahead)
{
    struct solo_link_costs costs = {.per_byte = 1};
    cr_assert_eq(solo_links_carry(&fabric, &costs, 0, 1, 1000, 100, 1).sent, 1100);
    cr_assert_eq(solo_links_carry(&fabric, &costs, 0, 1, 0, 100, 1).sent, 100);
    cr_assert_eq(solo_links_carry(&fabric, &costs, 0, 1, 950, 100, 1).sent, 1150);
}

Test(links, the_switch_is_shared_by_all)
{
    struct solo_link_costs costs = {.per_byte_in_switch = 2};
    cr_assert_eq(solo_links_carry(&fabric, &costs, 0, 1, 0, 100, 1).arrived, 200);
    cr_assert_eq(solo_links_carry(&fabric, &costs, 2, 3, 0, 100, 1).arrived, 400);
}

Test(links, atomics_queue_for_one_word_only)
{
    struct solo_link_costs costs = {.per_atomic = 400};
    cr_assert_eq(solo_links_take_word(&fabric, &costs, 0, 64, 0), 0);
    cr_assert_eq(solo_links_take_word(&fabric, &costs, 0, 64, 0), 400);
    cr_assert_eq(solo_links_take_word(&fabric, &costs, 0, 72, 0), 0);
    cr_assert_eq(solo_links_take_word(&fabric, &costs, 1, 64, 0), 0);
}
