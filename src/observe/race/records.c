/* Whether an earlier access is over, to whoever has some clock. */
#include "observe/race/records.h"

struct solo_ring solo_updates;

static enum solo_evidence evidence_for(const struct solo_record *record,
                                       const struct solo_batch *batch,
                                       const struct solo_clock *clock)
{
    int pe = solo_epoch_pe(record->epoch);
    /* That an atomic has landed does not mean that its result has come back. */
    if ((record->kind & (SOLO_WRITES | SOLO_IS_REMOTE)) == SOLO_WRITES) return SOLO_NO_EVIDENCE;
    size_t evidence = solo_max(solo_witnessed(batch->implied, clock, record->site),
                               solo_witnessed(batch->seen, clock, record->site));
    if (batch->update && !solo_update_at(pe, batch->update))
        evidence = solo_max(evidence, SOLO_EVIDENCE_LOST);
    if (solo_race_actor_table->has_missed_a_write)
        evidence = solo_max(evidence, SOLO_EVIDENCE_LOST);
    if (!record->has_update)
        return solo_max(evidence, solo_witnessed(record->witnesses, clock, record->site));
    const struct solo_update *update = solo_ring_slot(&solo_updates, pe, record->source);
    enum solo_evidence direct = solo_witnessed(update->witnesses, clock, record->site);
    return solo_max(evidence, solo_update_at(pe, record->source) ? direct : SOLO_EVIDENCE_LOST);
}

enum solo_standing solo_standing_of(const struct solo_record *record,
                                    const struct solo_clock *clock)
{
    if (!solo_knows(clock, record->epoch)) return SOLO_CONCURRENT;
    if (!(record->kind & SOLO_IS_DEFERRED)) return SOLO_ORDERED_BEFORE;
    int pe = solo_epoch_pe(record->epoch);
    const struct solo_batch *batch = solo_batch_at(pe, record->batch);
    if (batch) {
        enum solo_evidence evidence = solo_knows(clock, batch->completed)
                                          ? SOLO_HAS_LANDED
                                          : evidence_for(record, batch, clock);
        bool is_barriered = solo_knows(clock, batch->barriered);
        if (solo_batch_at(pe, record->batch))
            return evidence == SOLO_HAS_LANDED      ? SOLO_ORDERED_BEFORE
                   : evidence == SOLO_EVIDENCE_LOST ? SOLO_TAKEN_ON_TRUST
                   : is_barriered                   ? SOLO_ONLY_BARRIERED
                   : evidence == SOLO_LIKELY_LANDED ? SOLO_ONLY_LIKELY
                                                    : SOLO_INCOMPLETE;
    }
    return solo_knows(
               clock,
               solo_race_actor_table->actors[solo_epoch_actor(record->epoch)].old_batches_done)
               ? SOLO_ORDERED_BEFORE
               : SOLO_TAKEN_ON_TRUST;
}
