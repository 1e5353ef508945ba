/* What the classifier makes of a thread's calls. */
#include "model/polling.h"

#include <criterion/criterion.h>

static const struct solo_routine put = {"put", SOLO_PUT, SOLO_I64, 8, SOLO_WRITE};
static const struct solo_routine fetch = {"fetch", SOLO_ATOMIC, SOLO_I64,
                                          8,       SOLO_READ,   SOLO_FETCHING};
static const struct solo_routine narrow_swap = {"swap", SOLO_ATOMIC, SOLO_I32,
                                                4,      SOLO_WRITE,  SOLO_FETCHING};
static const struct solo_routine test = {"test", SOLO_WAIT, SOLO_I64, 8, SOLO_ONE, SOLO_TESTS};

static struct solo_loop loop;
static long words[2 * SOLO_LOOKS_IN_A_LOOP];

static struct solo_poll access_word(const struct solo_routine *routine, int word, uint64_t value,
                                    uint64_t fetched)
{
    struct solo_access access = {
        {routine}, .remote = &words[word], .value = value, .fetched = fetched};
    struct solo_poll poll;
    solo_classify_access(&loop, &access, &poll);
    return poll;
}

static struct solo_poll test_word(int word, bool holds)
{
    struct solo_poll poll;
    solo_classify_watch(&loop, &(struct solo_watch){{&test}, &words[word], .result = holds}, 0,
                        &poll);
    return poll;
}

Test(polling, a_fetch_reads_the_same_value_or_a_new_one)
{
    cr_assert_eq(access_word(&fetch, 0, 0, 5).kind, SOLO_FIRST_LOOK);
    cr_assert_eq(access_word(&fetch, 1, 0, 5).kind, SOLO_FIRST_LOOK);
    cr_assert_eq(access_word(&fetch, 0, 0, 5).kind, SOLO_SAME_VALUE);
    struct solo_poll news = access_word(&fetch, 1, 0, 6);
    cr_assert(news.kind == SOLO_NEW_VALUE && news.look == 1 && !news.ends_loop);
}

Test(polling, a_put_ends_the_loop)
{
    access_word(&fetch, 0, 0, 5);
    struct solo_poll poll = access_word(&put, 1, 0, 0);
    cr_assert(poll.kind == SOLO_ACTED && poll.ends_loop);
    cr_assert_eq(access_word(&fetch, 0, 0, 5).kind, SOLO_FIRST_LOOK);
}

Test(polling, a_swap_only_looks_until_it_changes_its_word)
{
    cr_assert_not(access_word(&narrow_swap, 0, (uint64_t)-1, UINT32_MAX).has_written);
    struct solo_poll poll = access_word(&narrow_swap, 0, (uint64_t)-1, 0);
    cr_assert(poll.kind == SOLO_NEW_VALUE && poll.has_written && poll.ends_loop);
    cr_assert_eq(access_word(&narrow_swap, 0, 1, 0).kind, SOLO_ACTED);
}

Test(polling, reading_many_words_is_no_loop)
{
    for (size_t i = 0; i < 2 * SOLO_COUNT(words); i++)
        cr_assert_eq(access_word(&fetch, (int)(i % SOLO_COUNT(words)), 0, 0).kind, SOLO_FIRST_LOOK);
}

Test(polling, one_line_that_tests_many_words_is_one_look)
{
    cr_assert(test_word(0, false).is_failed_test);
    for (int i = 1; i < (int)SOLO_COUNT(words); i++)
        cr_assert_eq(test_word(i, false).kind, SOLO_SAME_VALUE);
    struct solo_poll poll = test_word(3, true);
    cr_assert(poll.kind == SOLO_NEW_VALUE && poll.ends_loop && !poll.has_written);
}
