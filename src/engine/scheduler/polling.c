/* Makes loops that poll finite. */
#include "engine/scheduler/polling.h"

#include "base/interruption.h"
#include "pe/sites.h"

static struct {
    uint64_t since, looks; /* 0 unless it is persisting */
    bool is_stuck, has_slept;
} persisting;
static bool has_read_clock;
static uint64_t program_state; /* as it made this call */

void solo_polling_note_clock(void) { has_read_clock = true; }
void solo_polling_note_progress(void) { persisting.since = 0; }

bool solo_polling_should_sleep(void)
{
    return persisting.has_slept = persisting.since && (persisting.is_stuck || has_read_clock);
}

static struct solo_look *look_for(struct solo_player *player)
{
    const struct solo_step *next = &player->next;
    /* Only a replay has callers, and it must count its looks as the search did. */
    solo_site site = solo_innermost(next->site);
    for (struct solo_look *look = player->looks; look < player->looks + player->look_count; look++)
        if (look->site == site && look->footprint.start == next->footprint.start &&
            look->footprint.pe == next->footprint.pe)
            return look;
    /* In a loop over more words than there is room for, the first ones still recur. */
    struct solo_look *look = &player->looks[solo_min(player->look_count, SOLO_MOST_LOOKS - 1)];
    *look = (struct solo_look){next->footprint, site};
    if (player->look_count < SOLO_MOST_LOOKS) player->look_count++;
    else look->footprint = (struct solo_footprint){0, UINT64_MAX, -1};
    return look;
}

static bool is_exhausted(void)
{
    enum { STUCK_LOOKS = 1000, CHANGING_LOOKS = 100000 };
    uint64_t waited = solo_now() - persisting.since;
    persisting.looks++;
    if (has_read_clock) return waited > 10 * SOLO_SECOND;
    if (persisting.has_slept) return waited > 2 * SOLO_SECOND;
    return persisting.is_stuck ? persisting.looks > STUCK_LOOKS
                               : persisting.looks > CHANGING_LOOKS && waited > SOLO_SECOND;
}

/* The program's globals count too, if they are few. */
void solo_polling_note_call(void)
{
    program_state = solo_player()->look_count ? solo_callers_state() : 0;
    if (program_state && solo.statics_bytes <= 16 * SOLO_KIB)
        program_state += solo_hash_memory(solo.statics, solo.statics_bytes);
}

bool solo_polling_before_look(bool is_stuck)
{
    struct solo_player *player = solo_player();
    struct solo_look *look = look_for(player);
    uint64_t state = look->count && !is_stuck ? program_state : 0;
    is_stuck = (is_stuck && look->count) || (state && state == look->state_hash);
    look->state_hash = state;
    look->count++;
    if (persisting.since && look->count > 1) {
        persisting.is_stuck = is_stuck;
        if (!is_exhausted() && !(is_stuck && !state)) return false;
        player->polling = SOLO_EXHAUSTED;
        return true;
    }
    persisting.since = 0;
    /* Some runs let a PE that counts its tries run out of them. */
    unsigned tolerance = solo_stage->plan.strategy && solo_stage->plan.seed % 16 == 0
                             ? 128
                             : SOLO_LOOKS_BEFORE_YIELDING;
    if (is_stuck || look->count > tolerance) player->polling = SOLO_POLLING;
    solo_stage->run.has_cut_a_loop |= player->polling && !is_stuck;
    return true;
}

void solo_polling_after_turn(void)
{
    solo_player()->polling = SOLO_NOT_POLLING;
    has_read_clock = false;
    persisting.since = solo_stage->run.persists ? solo_now() : 0;
    persisting.looks = persisting.has_slept = persisting.is_stuck = 0;
}

void solo_polling_note_write(struct solo_footprint written)
{
    for (struct solo_player *player = solo_stage->players; player < solo_stage->players + solo.npes;
         player++) {
        player->must_look |=
            player->is_watching && solo_footprints_conflict(written, player->next.footprint);
        for (unsigned i = 0; i < player->look_count; i++)
            if (solo_footprints_conflict(written, player->looks[i].footprint))
                player->look_count = player->polling = 0;
    }
}

bool solo_polling_persists(void) { return persisting.since; }
