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

long_test_a_flag_that_a_function_polls_is_one_finding() {
    cat >p.c <<'END'
#include <shmem.h>
long data[2], flag;
__attribute__((noinline)) long peek(long *word) { __asm__ volatile("" ::: "memory"); return *word; }
int main(int count, char **words)
{
    shmem_init();
    if (shmem_my_pe() == 0) {
        shmem_long_put(data, (long[]){1, 2}, 2, 1);
        if (count == 1) shmem_fence();
        shmem_long_atomic_set(&flag, 1, 1);
    } else {
        while (!peek(&flag)) continue;
        if (data[1] != 2) return 1;
    }
    shmem_finalize();
}
END
    oshcc --races -O1 p.c -o p
    expect 70 oshrun -np 2 --races --check-json found ./p
    equal "$(query found "len(it['findings'])")" 1
    says shmem_wait_until
    expect 70 oshrun -np 2 --races ./p unfenced
    says "at 'data"
}

slow_test_a_put_has_landed_if_each_addition_that_could_end_the_wait_shows_it() {
    local ways
    oshcc --races -O1 "$SOURCE/tests/programs/standalone/either_way.c" -o either_way
    for ways in {qs,qg,sg,ss,gg}0 {fs,fg,fq}{0,1}; do
        expect 0 oshrun -np 4 --races --explore=all ./either_way "$ways"
    done
    for ways in {qi,si,gi}{0,2} {fi,us,ug,uf}{0,1}; do
        expect 70 oshrun -np 4 --races --explore=all ./either_way "$ways"
        says 'error: race'
    done
}

long_test_a_loop_over_structs_races_on_its_own_fields_alone() {
    local seed
    oshcc --races -O1 "$SOURCE/tests/programs/standalone/periodic_loops.c" -o loops
    for seed in {1..40}; do
        expect 0 oshrun -np 2 --races ./loops "$seed"
        expect 70 oshrun -np 2 --races ./loops "$seed" racing
        says 'error: race'
    done
}
