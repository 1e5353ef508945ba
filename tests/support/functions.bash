# shellcheck shell=bash
# What the tests' commands may use.
unset BASH_ENV

# Tries a command until it succeeds. The limit only keeps a failure from hanging. It is a
# subshell, because bash breaks out of its loops when one of its jobs is stopped.
await() (
    local tries
    for ((tries = 0; tries < 3000; tries++)); do
        "$@" && return
        sleep 0.01
    done
    echo "gave up waiting for: $*"
    return 99
)

has_lines() { [[ -f $2 && $(wc -l <"$2") -ge $1 ]]; }

# Whether each process that the file lists is in one of the states. A process that is gone is in Z.
all_in_state() {
    local pid state
    while read -r pid; do
        state=$(sed -E 's/.*\) (.).*/\1/' "/proc/$pid/stat" 2>/dev/null) || state=Z
        [[ $1 == *$state* ]] || return
    done <"$2"
}

status_of() { "$@" && echo 'status 0' || echo "status $?"; }

# Runs a command, and keeps what it prints in `said`. Fails unless it has this status.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >said 2>&1 || status=$?
    ((status == wanted)) || complain "$* has status $status, and not $wanted"
}

complain() {
    echo "${BASH_SOURCE[2]##*/}:${BASH_LINENO[1]}: $1"
    cat said
    return 1
}

says() { grep -qFe "$1" said || complain "it does not say: $1"; }
lacks() { ! grep -qFe "$1" said || complain "it says: $1"; }
equal() { [[ $1 == "$2" ]] || complain "expected \"$2\", but got \"$1\""; }

# Prints a Python expression over the JSON document in a file, which it knows as `it`.
query() { python3 -c "import json, sys; it = json.load(open(sys.argv[1])); print($2)" "$1"; }

first_cpu() { grep -oP '^Cpus_allowed_list:\s*\K\d+' /proc/self/status; }

# Other launchers, on loopback. Each takes a count of processes and a command.
open_mpi_run() {
    local settings apart=()
    # Open MPI 5 uses loopback only where there is no other interface.
    [[ $(mpirun.openmpi --version) == *' 4.'* ]] ||
        apart=(unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh)
    mapfile -t settings < <(grep -v '^#' "$SOURCE/tools/dev/benchmarks/open-mpi.env")
    "${apart[@]}" env "${settings[@]}" TMPDIR="$(mktemp -dp "$PWD")" mpirun.openmpi -np "$@"
}

hydra_run() { UCX_TLS=self,sm mpiexec.hydra -launcher fork -hosts 127.0.0.1 -iface lo -np "$@"; }

# Sets what srun does for a step.
slurm_step() {
    local count=$1 rank tasks=() task status=0 job=$BASHPID
    shift
    for ((rank = 0; rank < count; rank++)); do
        SLURM_JOB_ID=$job SLURM_STEP_ID=0 SLURM_PROCID=$rank SLURM_STEP_NUM_TASKS=$count \
            SLURM_STEP_NUM_NODES=1 "$@" &
        tasks+=($!)
    done
    for task in "${tasks[@]}"; do wait "$task" || status=$?; done
    return $status
}

# Copies its input, with each "FILE:LINE" replaced by the /* mark */ that ends that line, as <mark>.
by_marks() {
    sed -f <(grep -n '/\* .* \*/' "$1" | sed -E "s|^([0-9]+):.*/\* ([a-z ]+) \*/.*|s/$1:\1\\\\b/<\2>/g|;t;d")
}
