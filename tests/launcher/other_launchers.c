/* Jobs that mpirun, Hydra or srun starts. The first two are the real ones, on loopback. */
#include "support/shell.h"

SUITE(other_launchers);

#define EACH_LAUNCHER "printf '%s\\n' open_mpi_run hydra_run slurm_step"

FOR_EACH_LINE(other_launchers, start_one_job_whose_pes_are_the_ranks, EACH_LAUNCHER)
{
    if (strcmp(line->text, "slurm_step") != 0) only_with_all();
    RUN(0,
        "for n in 3 4; do %s $n sh -c 'echo "
        "$OMPI_COMM_WORLD_RANK$PMI_RANK$SLURM_PROCID=$(scenarios "
        "hello); scenarios busy 100' >out$n & pids+=($!); done; for pid in ${pids[@]}; do wait "
        "$pid; done; sort out3 | xargs; grep -c "
        "'of 4' out4",
        line->text);
    PRINTS("0=PE 0 of 3 1=PE 1 of 3 2=PE 2 of 3\n4\n");
}

FOR_EACH_LINE(other_launchers, fail_for_findings_deadlocks_and_lost_peers, EACH_LAUNCHER)
{
    if (strcmp(line->text, "slurm_step") != 0) only_with_all();
    static const char *const jobs[][2] = {
        {"2 env SHMEM_CHECK=1 misuse global_by_name", "/* BUG */"},
        {"3 env SHMEM_RACES=1 memory_model a_fence_orders_only_one_target", "error: race:"},
        {"5 scenarios deadlock", "PE 0 waits in shmem_long_wait_until"},
        {"3 sh -c 'scenarios vanish || sleep 0.3; false'", "PE 1 has failed or been killed"},
        {"2 env SHMEM_JOIN_TIMEOUT=0.5 sh -c '[ $OMPI_COMM_WORLD_RANK$PMI_RANK$SLURM_PROCID = 1 ] "
         "|| "
         "exec scenarios hello'",
         "PE 1 did not join the job"}};
    for (size_t i = 0; i < SOLO_COUNT(jobs); i++) {
        EXPECT(shell("%s %s", line->text, jobs[i][0]) != 0);
        SAYS(jobs[i][1]);
    }
}

Test(other_launchers, mpi_and_shmem_work_together)
{
    only_with_all();
    skip_if_sanitized();
    RUN(0, "for pair in openmpi:open_mpi_run mpich:hydra_run; do OSHCC_CC=mpicc.${pair%%:*} oshcc "
           "\"$SOURCE/tests/programs/standalone/with_mpi.c\" -o both; ${pair#*:} 3 ./both | sort | "
           "xargs; done");
    PRINTS("0=0:6 1=1:6 2=2:6\n0=0:6 1=1:6 2=2:6\n");
}

Test(other_launchers, a_batch_script_is_one_pe_and_several_hosts_are_refused)
{
    static const char *const spread[] = {
        ("SLURM_JOB_ID=1 SLURM_STEP_ID=0 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=4 "
         "SLURM_STEP_NUM_NODES=2"),
        "OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=4 OMPI_COMM_WORLD_LOCAL_SIZE=2",
        "PMI_RANK=0 PMI_SIZE=4 MPI_LOCALNRANKS=2"};
    RUN(0, "SLURM_JOB_ID=1 SLURM_PROCID=0 SLURM_NTASKS=4 SLURM_NNODES=2 scenarios hello");
    PRINTS("PE 0 of 1\n");
    for (size_t i = 0; i < SOLO_COUNT(spread); i++) {
        RUN(70, "%s scenarios hello", spread[i]);
        SAYS("over several hosts");
    }
}

Test(other_launchers, the_innermost_launcher_makes_the_job)
{
    only_with_all();
    RUN(0, "hydra_run 2 oshrun -np 3 scenarios hello; oshrun -np 1 mpiexec.hydra -launcher fork "
           "-hosts 127.0.0.1 -iface lo -np 4 scenarios hello");
    EXPECT(times_said(" of 3\n") == 6 && times_said(" of 4\n") == 4);
}

SCRIPT_TESTS(other_launchers)
