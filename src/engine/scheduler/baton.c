/* The baton is a futex word for each PE. */
#include "engine/scheduler/baton.h"

#include "engine/scheduler/spinning.h"
#include "pe/report.h"
#include "sync/printing.h"
#include "sync/watch.h"

#include <unistd.h>

struct solo_stage *solo_stage;
bool solo_is_scheduled;
static SOLO_THREAD_LOCAL bool takes_turns;

bool solo_baton_join(void (*wait_in_round)(struct solo_eventcount *eventcount))
{
    solo_stage = solo_job_stage(solo.job);
    solo_is_scheduled = takes_turns = solo.crowded = true;
    solo_wait_instead = wait_in_round;
    solo_untimed_yields = 0;
    if (++solo_stage->run.arrived < solo.npes) return false;
    solo_stage->run.holder = solo.me + 1;
    return true;
}

void solo_baton_pass(int pe)
{
    solo_printing_settle();
    solo_stage->run.holder = pe + 1;
    solo_stage->players[pe].has_baton = true;
    solo_futex_wake(&solo_stage->players[pe].has_baton, SOLO_FUTEX_ALL);
}

void solo_baton_drop(void)
{
    if (solo_config.scheduling == SOLO_SEARCHING) _exit(0);
    solo_spinning_stop();
    solo_is_scheduled = false;
    solo_wait_instead = NULL;
}

bool solo_baton_await(void)
{
    _Atomic uint32_t *mine = &solo_player()->has_baton;
    while (!atomic_exchange(mine, false)) {
        solo_futex_wait(mine, false, SOLO_FUTEX_ALL,
                        solo_now() + 50 * SOLO_MS + (uint64_t)solo.npes * SOLO_MS);
        int holder = solo_stage->run.holder;
        if (holder < 1 || holder > solo.npes || !solo_stage->players[holder - 1].has_ended ||
            !atomic_compare_exchange_strong(&solo_stage->run.holder, &holder, solo.me + 1))
            continue;
        solo_stage->players[holder - 1].state = SOLO_GONE;
        solo_stage->players[holder - 1].landing_count = 0;
        return false;
    }
    return true;
}

bool solo_baton_is_this_threads(void)
{
    return solo_is_scheduled && takes_turns && !solo.is_forked_child && !solo.exiting;
}

void solo_baton_require_thread(const struct solo_call *call)
{
    if (solo_is_scheduled && !takes_turns)
        solo_fail(call, SOLO_SETUP,
                  "run it with one thread that calls SHMEM, or use --races and --repeat",
                  "from a second thread, but %s only the thread that called shmem_init",
                  solo_config.scheduling == SOLO_TIMING ? "--network can time"
                                                        : "--explore and --replay can schedule");
}

static const struct solo_eventcount *eventcount_of(const struct solo_player *player)
{
    return (const void *)((player->bell_is_jobs ? (char *)solo.job : solo.groups) +
                          player->bell_offset);
}

void solo_player_listen(struct solo_eventcount *eventcount)
{
    struct solo_player *player = solo_player();
    player->state = SOLO_IN_ROUND;
    player->bell_is_jobs = !solo_within(eventcount, 1, solo.groups, solo.groups_bytes);
    player->bell_offset =
        (uint64_t)((char *)eventcount - (player->bell_is_jobs ? (char *)solo.job : solo.groups));
    player->count_seen = eventcount->count;
}

bool solo_player_was_notified(const struct solo_player *player)
{
    return player->state == SOLO_IN_ROUND && eventcount_of(player)->count != player->count_seen;
}

void solo_player_await_word(const void *word, int pe, enum solo_type type, int cmp,
                            uint64_t operand)
{
    struct solo_player *player = solo_player();
    player->state = SOLO_CONDITIONAL;
    player->next.footprint.start = solo_place(word);
    player->next.footprint.pe = pe;
    player->type = (uint8_t)type;
    player->cmp = (uint8_t)cmp;
    player->operand = operand;
}

bool solo_player_word_holds(const struct solo_player *player)
{
    const void *word =
        solo_peer(solo_address_of(player->next.footprint.start), player->next.footprint.pe);
    return solo_compare(player->type, solo_watch_load(player->type, word, 0), player->cmp,
                        player->operand);
}
