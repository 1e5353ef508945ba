# shellcheck shell=bash
# What a build may hide from the checkers, what they admit to missing, and suppressions.
export ASAN_OPTIONS=detect_leaks=0
standalone=$SOURCE/tests/programs/standalone

sees_through() {
    local name
    oshcc --races "$@" "$standalone/hidden_accesses.c" -o hidden
    expect 70 oshrun -np 2 --races ./hidden
    for name in field precise text built_in; do says "at '$name"; done
    equal "$(grep -c 'error: race' said)" 4
    expect 0 oshrun -np 2 --races --check=strict ./hidden fixed
    lacks 'not everything'
}

test_hardening_hides_nothing() { sees_through -O2 -Wp,-D_FORTIFY_SOURCE=2; }

slow_test_no_usual_flags_hide_anything() {
    [[ ! ${SANITIZED:-} ]] || return 0
    local compiler flags
    printf '#define _FORTIFY_SOURCE 2\n' >fortify.h
    for compiler in gcc clang; do
        for flags in -O0 -Os '-Ofast -march=native' '-O3 -flto' '-O2 -include fortify.h' \
            '-O2 -D_FORTIFY_SOURCE=3 -fstack-protector-all -Wl,-z,now' '-O2 -x c++ -fno-exceptions' \
            '-O1 -no-pie -ffunction-sections -Wl,--gc-sections -fsanitize=undefined'; do
            echo "$compiler $flags"
            # shellcheck disable=SC2086
            OSHCC_CC=$compiler sees_through $flags
        done
    done
}

test_two_instrumentations_are_refused() {
    expect 2 oshcc --races -fsanitize=address "$standalone/hidden_accesses.c"
    says 'build the program twice'
    lacks thread
}

test_plugins_come_and_go() {
    local name host
    for name in first second; do
        cp "$standalone/plugin.c" $name.c
        oshcc --races -shared -fPIC $name.c -o $name.so
    done
    for host in --races -g; do
        oshcc $host -DHOST "$standalone/plugin.c" -o host
        expect 70 oshrun -np 2 --races ./host ./first.so ./second.so
        grep -q '^first.c:.*error: race: .*load' said
        grep -q '^second.c:.*error: race: .*load' said
        equal "$(grep -c '^second.c:26' said)" 1
    done
}

test_a_file_with_no_calls_must_be_instrumented_too() {
    echo 'int helper(void) { return 0; }' >helper.c
    cc -c helper.c
    oshcc --races "$standalone/hidden_accesses.c" helper.o -o partly
    expect 75 oshrun -np 2 --races ./partly fixed
    says 'loads and stores in helper.c'
}

program() { { echo '#include <shmem.h>' && echo "int main(void) { shmem_init(); $1 shmem_finalize(); }"; } >p.c && oshcc -g p.c -o p; }

test_a_block_that_was_freed_long_ago_is_known() {
    program 'long *old = shmem_calloc(1, 8); shmem_free(old);
        for (int i = 0; i < 5000; i++) shmem_free(shmem_malloc(1 << 16));
        shmem_calloc(1, 8); shmem_long_p(old, 1, 0);'
    expect 70 oshrun -np 1 --check ./p
    says use-after-free
    program 'for (int i = 0; i < 50; i++) shmem_free(shmem_malloc(1 << 16));'
    expect 75 oshrun -np 1 --check --heap 1M ./p
    says 'freed blocks were used again'
}

test_unwritten_memory_is_seen_in_any_block() {
    program 'for (int i = 0; i < 2000; i++) *(long *)shmem_malloc(8) = 0; shmem_long_atomic_inc(shmem_malloc(8), 0);'
    expect 0 oshrun -np 1 --check ./p
    says 'warning: uninitialized'
}

test_an_overrun_is_blamed_on_its_own_block() {
    program 'long *first = shmem_calloc(504, 8);
        long *second = shmem_calloc(504, 8);
        shmem_long_put(first + 513, second, 504, 0);'
    expect 70 oshrun -np 1 --check ./p
    says 'p.c:2: note: the block was allocated here'
    expect 70 oshrun -np 1 --check --heap 1M ./p
    says 'p.c:2: note: or else it starts 72 bytes past the end'
}

test_printed_suppressions_suppress() {
    expect 70 oshrun -np 2 --races --print-suppressions hazards get_and_then_put
    { echo '# known' && grep '^race:' said && echo 'psync: never_called  # stale'; } >known
    expect 0 oshrun -np 2 --races --suppress known --check-json found hazards get_and_then_put
    lacks 'error'
    says 'note: psync:never_called was unused'
    grep -q '^known:2: note: .* suppressed [1-9] finding' said
    equal "$(query found 'it["findings"], it["suppressions"][-1]["count"]')" '[] 0'
    expect 70 oshrun -np 2 --races --suppress known hazards lock_set_up_late
}

test_a_suppression_matches_files_and_functions() {
    local entry
    for entry in 'race:hazards.c' '*:case_get_*_put$' 'RACE : ^main$'; do
        printf '%s\r\n' "$entry" >known
        expect 0 oshrun -np 2 --races --suppress known hazards get_and_then_put
    done
    for entry in 'psync:hazards.c' 'race:^get_and_then' 'race:hazards.c:1'; do
        echo "$entry" >known
        expect 70 oshrun -np 2 --races --suppress known hazards get_and_then_put
    done
    printf '\nrase:x\n' >known
    expect 2 oshrun -np 2 --suppress known hazards get_and_then_put
    says 'known:2: "rase" is no kind'
    echo 'invalid-free:main' >known
    expect 70 oshrun -np 2 --check --suppress known verdicts-libc-free.wrong
    says 'cannot be suppressed'
}

test_a_search_does_not_trust_a_suppressed_race() {
    echo 'race:*' >known
    expect 42 oshrun -np 4 --races --suppress known --explore=all mistakes-race-lost-update-get-then-put.wrong
    lacks 'error: race'
}

slow_test_mpi_orders_accesses() {
    [[ ! ${SANITIZED:-} ]] || return 0
    local pair how
    export SHMEM_RACES=1
    for pair in mpicc.openmpi:open_mpi_run mpicc.mpich:hydra_run; do
        OSHCC_CC=${pair%:*} oshcc --races "$standalone/ordered_by_mpi.c" -o hybrid
        expect 0 "${pair#*:}" 2 ./hybrid barrier allreduce broadcast sendrecv recv irecv profiled \
            any any any any any any any irecv persistent persistent persistent persistent persistent \
            persistent persistent recv
        lacks race
        for how in alone backcast; do
            expect 70 "${pair#*:}" 2 ./hybrid $how
            says 'error: race'
        done
    done
}

slow_test_mpi_orders_accesses_in_fortran() {
    [[ ! ${SANITIZED:-} ]] || return 0
    OSHCC_FC=mpif90.openmpi oshfort --races "$standalone/ordered_by_mpi.f90" -o hybrid
    SHMEM_RACES=1 expect 0 open_mpi_run 2 ./hybrid
    lacks race
}

test_code_without_hooks_is_named() {
    local name
    for name in plain shared; do
        printf '%s\n' '#include <shmem.h>' "void $name(void) { shmem_quiet(); }" >$name.c
    done
    printf '%s\n' '#include <shmem.h>' 'void plain(void), shared(void);' \
        'int main(void) { shmem_init(); plain(); shared(); shmem_finalize(); }' >main.c
    oshcc -g -c plain.c
    oshcc -shared -fPIC shared.c -o libshared.so
    oshcc --races -c main.c
    oshcc --races main.o plain.o ./libshared.so -o mixed
    expect 75 oshrun -np 2 --races ./mixed
    says plain.c
    says libshared.so
    lacks main.c
    expect 1 oshcc main.o plain.o ./libshared.so -o mixed
    says 'main.o was compiled with --races: link with --races too'
}
