# shellcheck shell=bash
# Launchers that say less about their job than mpirun does.

test_an_unknown_launcher_is_refused() {
    expect 70 env ALPS_APP_PE=1 scenarios hello
    says 'ALPS_APP_PE says'
    expect 70 env PMIX_RANK=0 PMIX_NAMESPACE=none scenarios hello
    expect 0 env FLUX_TASK_RANK=0 FLUX_JOB_SIZE=1 scenarios hello
    expect 0 env ALPS_APP_PE=1 oshrun -np 2 scenarios hello
}

test_the_shell_of_srun_pty_is_one_pe() {
    expect 0 env SLURM_JOB_ID=$$ SLURM_STEP_ID=0 SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=4 \
        SLURM_PTY_PORT=1 scenarios hello
    says 'PE 0 of 1'
}

test_ranks_must_agree_on_checking() {
    # shellcheck disable=SC2016
    expect 70 slurm_step 2 sh -c 'SHMEM_CHECK=$SLURM_PROCID exec scenarios hello'
    says 'another value of SHMEM_CHECK'
}

# Without its own variables, Open MPI's launcher offers what prterun does: a PMIx server.
slow_test_a_pmix_launcher_is_joined() {
    expect 0 open_mpi_run 3 env -u OMPI_COMM_WORLD_RANK -u OMPI_COMM_WORLD_SIZE \
        ASAN_OPTIONS=detect_leaks=0 scenarios hello
    says 'PE 2 of 3'
}
