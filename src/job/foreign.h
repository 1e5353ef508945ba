/* Recognises the processes of other launchers: Open MPI's mpirun, MPICH's Hydra and Slurm's srun.
 */
#pragma once

#include "base/platform.h"

struct solo_foreign_rank {
    const char *launcher; /* NULL if none has started this process */
    int rank, size;
    bool spans_hosts;
    uint64_t token; /* equal in all of one launch's processes; 0 if that cannot be told */
};

struct solo_foreign_rank solo_foreign_rank(void);

/* A size that only the launcher's own library can tell. Asking returns false if it cannot. */
enum { SOLO_SIZE_FROM_PMIX = -1 };
bool solo_ask_pmix_for_size(struct solo_foreign_rank *foreign);

/* A variable by which some launcher has made this process one of several, or NULL. */
const char *solo_unknown_rank_variable(void);
