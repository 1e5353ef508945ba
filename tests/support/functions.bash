# shellcheck shell=bash
# What the tests' commands may use.
unset BASH_ENV

# Tries a command until it succeeds. The limit only keeps a failure from hanging.
await() {
    local tries
    for ((tries = 0; tries < 3000; tries++)); do
        "$@" && return
        sleep 0.01
    done
    echo "gave up waiting for: $*"
    return 99
}

has_lines() { [[ -f $2 && $(wc -l <"$2") -ge $1 ]]; }

# Whether each process that the file lists is in one of the states. A process that is gone is in Z.
all_in_state() {
    local pid state
    while read -r pid; do
        state=$(ps -o state= -p "$pid") || state=Z
        [[ $1 == *$state* ]] || return
    done <"$2"
}

status_of() { "$@" && echo 'status 0' || echo "status $?"; }

first_cpu() { grep -oP '^Cpus_allowed_list:\s*\K\d+' /proc/self/status; }
