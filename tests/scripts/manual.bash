# shellcheck shell=bash
# The manual says what the product does.

slow_test_every_option_is_documented_and_completed() {
    local command option name manual=$SOURCE/docs/running.md
    # shellcheck source=tools/package/completion.bash
    source "$SOURCE/tools/package/completion.bash"
    for command in oshrun oshcc oshverify; do
        [[ $command != oshverify ]] || manual=$SOURCE/docs/verifying.md
        MANWIDTH=999 expect 0 man --warnings -l "$SOURCE/tools/package/$command.1"
        lacks 'warning:'
        _soloshmem $command - $command
        ((${#COMPREPLY[@]} > 4))
        for option in "${COMPREPLY[@]}"; do
            says "$option"
            grep -qe "\`$option" "$manual" || complain "$manual lacks $option"
        done
    done
    for name in $(oshrun --help=all | grep -o 'SHMEM_[A-Z_]*'); do
        equal "$(grep -L "$name" "$SOURCE"/{tools/package/soloshmem.7,docs/settings.md})" ''
    done
}

# The program around an example of docs/findings.md, without the lines that are marked with $2.
example_without() {
    local example
    # shellcheck disable=SC2016
    example=$(sed -n "/^### $1\$/"',/^```$/p' "$SOURCE/docs/findings.md" | sed '1,/^```c/d; $d')
    cat <<END
#include <shmem.h>
long a[4], b[4], x, lock, psync[SHMEM_SYNC_SIZE];
int main(void)
{
    shmem_init();
    int me = shmem_my_pe(), npes = shmem_n_pes();
    $(grep -v "// $2" <<<"$example")
    $([[ $example == *shmem_finalize* ]] || echo 'shmem_finalize();')
}
END
}

check_examples_of_finding() {
    local kind=$1 tool=()
    [[ $kind != race && $kind != ordering ]] || tool=(--races)
    example_without "$kind" wrong | oshcc -fopenmp "${tool[@]}" -xc - -o right
    example_without "$kind" right | oshcc -fopenmp "${tool[@]}" -xc - -o wrong
    expect 0 oshrun -np 3 --check=strict "${tool[@]}" ./right
    equal "$(<said)" ''
    oshrun -np 3 --check "${tool[@]}" ./wrong >said 2>&1 || true
    says ": $kind: "
}
