# shellcheck shell=bash
# The race detector.

slow_test_clangs_instrumentation_and_openmp_are_understood() {
    [[ ! ${SANITIZED:-} ]] || return 0
    local name programs=$SOURCE/tests/programs
    OSHCC_CC=clang oshcc --races -fopenmp -D_GNU_SOURCE "-I$SOURCE/src" "-I$programs" \
        "$programs"/{cases,memory_model,threads_model}.c -o model
    for name in $(./model --list | cut -d' ' -f1); do
        expect 0 oshrun -np 3 --races ./model "$name" fixed
        expect 70 oshrun -np 3 --races ./model "$name"
    done
}
