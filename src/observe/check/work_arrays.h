/* Whether a pSync or pWrk is used again while some member may still be in an earlier call with it.
 *
 * Each PE counts the active-set calls that it has left, and keeps a vector of the counts that it
 * knows the others to have reached. A collective passes on the vectors of the members whose data it
 * needs. A wait, a lock or a fetching atomic may have passed on anything, so after one the PE is
 * given the true counts. */
#pragma once

#include "coll/group.h"

/* A PE's last calls with the pSync and with the pWrk of the call that it is entering. */
struct solo_last_uses {
    struct solo_use {
        uint64_t count; /* its count once it had left; 0 if there was no such call */
        solo_site site;
        struct solo_triplet members;
        bool only_synchronised, is_latest;
        char routine[SOLO_NAME_BYTES];
    } psync, work;
};

size_t solo_work_arrays_bytes(void);
void solo_work_arrays_open(char *memory);

/* NULL unless the call has a symmetric pWrk. */
const void *solo_work_array_of(const struct solo_collective *collective);
void solo_check_psync(const struct solo_collective *collective);

extern SOLO_HIDDEN _Atomic bool solo_has_listened;
/* The members exchange their uses, and then compare and learn. `collective` may be NULL. */
struct solo_last_uses solo_work_arrays_enter(const struct solo_collective *collective);
void solo_work_arrays_compare(const struct solo_collective *collective, int pe,
                              const struct solo_last_uses *theirs);
void solo_work_arrays_learn(const struct solo_group *group,
                            const struct solo_collective *collective);
void solo_work_arrays_leave(const struct solo_collective *collective);
