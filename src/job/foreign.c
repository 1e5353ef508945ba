/* Recognises the processes of other launchers, by their variables. */
#include "job/foreign.h"

#include "base/process.h"
#include "base/socket.h"
#include "job/rendezvous.h"

#include <dlfcn.h>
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

/* PRRTE's prterun, and others that speak PMIx, put no size in the environment. */
static struct solo_foreign_rank under_pmix(void)
{
    static const char *const job[] = {"PMIX_NAMESPACE", "PMIX_SERVER_URI2", NULL};
    int rank = number_or("PMIX_RANK", -1);
    if (rank < 0 || !getenv("PMIX_NAMESPACE")) return (struct solo_foreign_rank){0};
    return (struct solo_foreign_rank){"a PMIx launcher", rank, SOLO_SIZE_FROM_PMIX,
                                      .token = token_of_variables(job)};
}

struct solo_foreign_rank solo_foreign_rank(void)
{
    /* Slurm comes late, because the others start their helpers with it. It sets PMI_RANK too. */
    struct solo_foreign_rank found = under_open_mpi();
    if (!found.launcher && getenv("MPI_LOCALNRANKS")) found = under_hydra();
    if (!found.launcher && getenv("PRTE_LAUNCHED")) found = under_pmix();
    if (!found.launcher) found = under_srun();
    if (!found.launcher) found = under_hydra();
    return found.launcher ? found : under_pmix();
}

const char *solo_unknown_rank_variable(void)
{
    /* Each with the variable that would say that this is the only process. */
    static const char *const variables[][2] = {
        {"PMIX_RANK", "PMIX_SIZE"},
        {"PMI_RANK", "PMI_SIZE"},
        {"PMI_ID", "PMI_SIZE"},
        {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
        {"ALPS_APP_PE", "ALPS_APP_NPES"},
        {"PALS_RANKID", "PALS_LOCAL_SIZE"},
        {"FLUX_TASK_RANK", "FLUX_JOB_SIZE"},
        {"JSM_NAMESPACE_RANK", "JSM_NAMESPACE_SIZE"},
        {"MV2_COMM_WORLD_RANK", "MV2_COMM_WORLD_SIZE"},
        {"MPIRUN_RANK", "MPIRUN_NPROCS"},
        {"MP_CHILD", "MP_PROCS"},
        {"MPT_MPI_RANK", "MPT_MPI_SIZE"},
    };
    for (size_t i = 0; i < SOLO_COUNT(variables); i++) {
        int rank = number_or(variables[i][0], -1);
        if (rank > 0 || (rank == 0 && number_or(variables[i][1], 0) != 1)) return variables[i][0];
    }
    return NULL;
}

/* The few parts of the PMIx standard's binary interface that are needed. */
struct pmix_process {
    char namespace[256];
    uint32_t rank;
};
struct pmix_value {
    uint16_t type;
    _Alignas(uint64_t) uint32_t number;
};

bool solo_ask_pmix_for_size(struct solo_foreign_rank *foreign)
{
    const uint32_t whole_job = UINT32_MAX - 1;
    void *library = dlopen("libpmix.so.2", RTLD_NOW | RTLD_GLOBAL);
    if (!library) return false;
    int (*init)(struct pmix_process *, void *, size_t) = dlsym(library, "PMIx_Init");
    int (*get)(const struct pmix_process *, const char *, void *, size_t, struct pmix_value **) =
        dlsym(library, "PMIx_Get");
    int (*finalize)(void *, size_t) = dlsym(library, "PMIx_Finalize");
    struct pmix_process job;
    struct pmix_value *size = NULL, *here = NULL;
    if (!init || !get || !finalize || init(&job, NULL, 0)) return false;
    job.rank = whole_job;
    bool is_known = !get(&job, "pmix.job.size", NULL, 0, &size) &&
                    !get(&job, "pmix.local.size", NULL, 0, &here) &&
                    size->number > (uint32_t)foreign->rank && size->number <= INT_MAX;
    if (is_known) {
        foreign->size = (int)size->number;
        foreign->spans_hosts = here->number < size->number;
    }
    free(size);
    free(here);
    finalize(NULL, 0);
    return is_known;
}
