/* Recognises the processes of other launchers, by their variables. */
#include "job/foreign.h"

#include "base/process.h"
#include "base/socket.h"
#include "job/rendezvous.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static int number_or(const char *name, int fallback)
{
    char *end;
    const char *text = getenv(name);
    long number = text ? strtol(text, &end, 10) : -1;
    return number >= 0 && number <= INT_MAX && end != text && !*end ? (int)number : fallback;
}

static uint64_t token_from(uint64_t hash)
{
    return 1 + solo_mix(hash ^ solo_mix(getuid())) % (SOLO_TOKENS - 1);
}

static uint64_t token_of_variables(const char *const *names)
{
    uint64_t hash = 0;
    for (; *names; names++)
        if (getenv(*names)) hash = solo_hash_text(hash, getenv(*names));
    return hash ? token_from(hash) : 0;
}

/* Hydra names no job, but one proxy starts all of a host's ranks. It is the peer of their PMI
 * socket, and the nearest ancestor that has no rank. */
static uint64_t token_of_proxy(const char *rank_variable)
{
    struct ucred peer = {0};
    getsockopt(number_or("PMI_FD", -1), SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer});
    pid_t proxy = peer.pid ? solo_proc_number(peer.pid) : 0;
    struct solo_phrase rank = solo_phrase("%s=%s", rank_variable, getenv(rank_variable));
    if (!proxy) {
        proxy = solo_parent_of(solo_proc_number(solo_own_pid()));
        while (proxy && solo_started_with(proxy, rank.text)) proxy = solo_parent_of(proxy);
    }
    /* Containers may share a network, and so the sockets' names, but not their pids. */
    char namespace[64] = "";
    (void)!readlink("/proc/self/ns/pid", namespace, sizeof namespace - 1);
    return proxy ? token_from(solo_hash_text((uint64_t)proxy, namespace)) : 0;
}

static struct solo_foreign_rank under_open_mpi(void)
{
    static const char *const job[] = {"PMIX_NAMESPACE", "OMPI_MCA_ess_base_jobid",
                                      "OMPI_MCA_orte_precondition_transports", "PMIX_SERVER_URI2",
                                      NULL};
    int rank = number_or("OMPI_COMM_WORLD_RANK", -1), size = number_or("OMPI_COMM_WORLD_SIZE", 0);
    if (rank < 0 || !size) return (struct solo_foreign_rank){0};
    uint64_t token = token_of_variables(job);
    return (struct solo_foreign_rank){"mpirun", rank, size,
                                      number_or("OMPI_COMM_WORLD_LOCAL_SIZE", size) < size,
                                      token ? token : token_of_proxy("OMPI_COMM_WORLD_RANK")};
}

static struct solo_foreign_rank under_hydra(void)
{
    const char *variable = getenv("PMI_RANK") ? "PMI_RANK" : "PMI_ID";
    int rank = number_or(variable, -1), here = number_or("MPI_LOCALNRANKS", 0),
        size = number_or("PMI_SIZE", here);
    if (rank < 0 || !size) return (struct solo_foreign_rank){0};
    return (struct solo_foreign_rank){"mpiexec", rank, size, here && here < size,
                                      token_of_proxy(variable)};
}

/* A batch script has a rank too, but no step. An interactive shell's step is above INT_MAX. */
static struct solo_foreign_rank under_srun(void)
{
    static const char *const job[] = {"SLURM_CLUSTER_NAME", "SLURM_JOB_ID", "SLURM_JOBID",
                                      "SLURM_STEP_ID",      "SLURM_STEPID", NULL};
    int rank = number_or("SLURM_PROCID", -1),
        size = number_or("SLURM_STEP_NUM_TASKS", number_or("SLURM_NTASKS", 0));
    if (rank < 0 || !size || number_or("SLURM_STEP_ID", number_or("SLURM_STEPID", -1)) < 0)
        return (struct solo_foreign_rank){0};
    return (struct solo_foreign_rank){
        "srun", rank, size, number_or("SLURM_STEP_NUM_NODES", number_or("SLURM_NNODES", 1)) > 1,
        token_of_variables(job)};
}

struct solo_foreign_rank solo_foreign_rank(void)
{
    /* Slurm comes last, because the others start their helpers with it. It sets PMI_RANK too. */
    struct solo_foreign_rank found = under_open_mpi();
    if (!found.launcher && getenv("MPI_LOCALNRANKS")) found = under_hydra();
    if (!found.launcher) found = under_srun();
    return found.launcher ? found : under_hydra();
}
