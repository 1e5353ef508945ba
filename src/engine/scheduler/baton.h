/* Lets one PE of a scheduled job run at a time. */
#pragma once

#include "job/stage.h"
#include "pe/runtime.h"

extern SOLO_HIDDEN struct solo_stage *solo_stage;
/* From the end of the first init, until the run has been given up and the PEs run freely. */
extern SOLO_HIDDEN bool solo_is_scheduled;

SOLO_INLINE struct solo_player *solo_player(void) { return &solo_stage->players[solo.me]; }

/* Returns whether this PE is the last to come, and so holds the baton. */
bool solo_baton_join(void (*wait_in_round)(struct solo_eventcount *eventcount));
void solo_baton_pass(int pe);
/* Returns false if it has taken the baton from a process that ended with it, and so has no orders.
 */
bool solo_baton_await(void);
/* The PE goes on without taking turns. */
void solo_baton_drop(void);
/* Ends the job unless this is the thread that takes turns. */
void solo_baton_require_thread(const struct solo_call *call);
bool solo_baton_is_this_threads(void);

/* For a wait inside a collective. */
void solo_player_listen(struct solo_eventcount *eventcount);
bool solo_player_was_notified(const struct solo_player *player);
/* For a wait on one word. */
void solo_player_await_word(const void *word, int pe, enum solo_type type, int cmp,
                            uint64_t operand);
bool solo_player_word_holds(const struct solo_player *player);

SOLO_INLINE struct solo_footprint solo_footprint_of(const void *address, size_t bytes, int pe,
                                                    bool writes)
{
    return (struct solo_footprint){solo_place(address), solo_place(address) + bytes, pe, writes};
}
