/* Lists of the actors that have seen something land. Whoever knows a witness knows that it has. */
#pragma once

#include "observe/race/clocks.h"

typedef uint32_t solo_witnesses; /* 0 is the empty list */

/* From the weakest to the strongest. */
enum solo_evidence {
    SOLO_NO_EVIDENCE,
    SOLO_LIKELY_LANDED, /* it would have on a network that keeps order, as most do */
    SOLO_EVIDENCE_LOST,
    SOLO_HAS_LANDED,
};
_Static_assert(SOLO_NO_EVIDENCE < SOLO_LIKELY_LANDED && SOLO_LIKELY_LANDED < SOLO_EVIDENCE_LOST &&
                   SOLO_EVIDENCE_LOST < SOLO_HAS_LANDED,
               "evidence is compared");

/* A witness is sure, or else makes it likely for the operations of one site, or of any. */
#define SOLO_SURELY ((solo_site)0)
#define SOLO_ANY_SITE ((solo_site)-1)

void solo_witnesses_open(char *memory, size_t bytes);
enum solo_evidence solo_witnessed(solo_witnesses list, const struct solo_clock *clock,
                                  solo_site site);
/* Does nothing if the actor knows as good a witness. */
void solo_witness(solo_witnesses *list, struct solo_race_actor *actor, solo_site likely_for);
