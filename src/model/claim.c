/* The words for a claim. */
#include "model/claim.h"

#include <stdio.h>

static const struct {
    const char *name, *text;
} assumptions[SOLO_ASSUMPTIONS] = {
    [SOLO_ASSUMES_UNSEEN_ACCESSES] = {"unseen-accesses",
                                      "the loads and stores that were not seen have no race"},
    [SOLO_ASSUMES_WARNINGS] = {"warnings", "the warnings and suppressed findings are harmless"},
    [SOLO_ASSUMES_TASKS] = {"tasks", "it does not matter which thread runs an OpenMP task"},
    [SOLO_ASSUMES_MEMORY_ORDER] = {"memory-order",
                                   "the threads' atomics are sequentially consistent"},
    [SOLO_ASSUMES_WAKE_UPS] = {"wake-ups", "no thread has more than one spurious wake-up"},
    [SOLO_ASSUMES_OPENMP_THREADS] = {"openmp-threads",
                                     "the number of OpenMP threads does not matter"},
    [SOLO_ASSUMES_FILES] = {"shared-files",
                            "PEs that share a file or a socket do not use it at the same time"},
    [SOLO_ASSUMES_CHILDREN] = {"children", "the timing of child processes does not matter"},
    [SOLO_ASSUMES_CLOCKS] = {"clocks", "the result does not depend on the time"},
    [SOLO_ASSUMES_ENTROPY] = {"entropy",
                              "the result does not depend on process numbers or random bytes"},
    [SOLO_ASSUMES_BLIND_SPOTS] =
        {"blind-spots",
         "no struct that is passed or returned by value, and no vector intrinsic, has a race"},
};

const char *solo_extent_name(enum solo_extent_of_search extent)
{
    static const char *const names[] = {[SOLO_NOTHING_SHOWN] = "incomplete",
                                        [SOLO_SAMPLED] = "sampled",
                                        [SOLO_BOUNDED] = "bounded",
                                        [SOLO_COVERED] = "covered"};
    return names[extent];
}

const char *solo_assumption_name(enum solo_assumption which) { return assumptions[which].name; }
const char *solo_assumption_text(enum solo_assumption which) { return assumptions[which].text; }

char *solo_claim_text(struct solo_claim claim)
{
    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out) return NULL;
    const char *plural = claim.departures == 1 ? "" : "s", *joint = ", assuming that ";
    if (claim.extent == SOLO_COVERED) fputs("every schedule was covered", out);
    if (claim.extent == SOLO_BOUNDED)
        fprintf(out,
                "the search did try each schedule that has up to %u preemption%s or other "
                "departure%s from the plain one",
                claim.departures, plural, plural);
    for (unsigned i = 0; i < SOLO_ASSUMPTIONS && claim.extent >= SOLO_BOUNDED; i++) {
        if (!(claim.assumptions >> i & 1)) continue;
        fprintf(out, "%s%s", joint, assumptions[i].text);
        joint = ", and that ";
    }
    fclose(out);
    return text;
}
