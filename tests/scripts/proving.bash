# shellcheck shell=bash
# No wrong program is proved, and no correct one fails.
export TMPDIR=$PWD ASAN_OPTIONS=detect_leaks=0

# Sets pes, flags and expected from line 1 of a case.
read_case() {
    local build
    IFS=';' read -r pes build _ expected < <(sed -E '1!d; s,/\* | \*/|\w+: ,,g' "$1")
    read -ra flags <<<"$build"
    [[ ${flags[0]} != - ]] || flags=()
}

# By the complete search alone, with no random schedules after it.
search_case() {
    local hosts=1
    read_case "$1"
    [[ $1 != *two-hosts* ]] || hosts=2
    local search=(oshrun -np "$pes" --nodes "$hosts" --races --explore=all --check-json found)
    oshcc --races -O1 "$1" "${flags[@]}" -o wrong
    if [[ $expected == *unproved ]]; then
        expect 0 "${search[@]}" ./wrong
        says ', assuming that '
        equal "$(query found 'it["search"]["claim"]["every_schedule"]')" False
    else
        "${search[@]}" ./wrong >said 2>&1 || true
        equal "$(query found 'it["verdict"]')" failed
    fi
    grep -q FIXED "$1" || return 0
    oshcc --races -O1 -DFIXED "$1" "${flags[@]}" -o fixed
    expect 0 "${search[@]}" ./fixed
}

pass_case() {
    read_case "$1"
    oshcc "$1" "${flags[@]}" -o plain
    expect 0 oshrun -np "$pes" --network infiniband-hdr ./plain
    oshcc --races -O1 "$1" "${flags[@]}" -o checked
    expect 0 oshrun -np "$pes" --races --explore=12 ./checked
    lacks warning
}

long_test_oshverify_searches_on_two_hosts() {
    expect 1 oshverify -np 4 "$SOURCE/tests/proofs/two-hosts-lose-an-update.c"
    says 'on two hosts'
}

long_test_oshverify_names_its_assumptions() {
    expect 0 oshverify -np 2 --json found -pthread "$SOURCE/tests/proofs/dekker-with-acquire-release.c"
    says "covered, assuming that the threads' atomics are sequentially consistent"
    equal "$(query found '[(each["every_schedule"], each["assumptions"][0]["what"])
        for each in it["checks"] if each["claim"] == "covered"]')" "[(False, 'memory-order')]"
}

long_test_a_program_with_its_own_malloc_passes() {
    expect 0 oshverify -np 2 "$SOURCE/tests/habits/own-malloc.c"
    says 'AddressSanitizer was left out'
}

test_a_suppressed_race_leaves_no_proof() {
    echo 'race:*' >known
    oshcc --races -O1 "$SOURCE/tests/proofs/two-senders-one-counter.c" -o wrong
    expect 1 oshrun -np 3 --races --suppress known --explore=all ./wrong
}

slow_test_a_run_that_stands_still_is_incomplete() {
    echo '#include <shmem.h>
        #include <unistd.h>
        int main(void) { shmem_init(); if (shmem_my_pe() == 0) pause(); shmem_finalize(); }' >p.c
    oshcc -g p.c -o p
    expect 75 oshrun -np 2 --explore ./p
    says "stood still for 5 seconds, and may hang; PE 0's thread 0 sleeps in a system call"
    expect 75 oshrun -np 2 --network infiniband-fdr ./p
    says "stood still for 5 seconds, and may hang; PE 0's thread 0 sleeps in a system call"
    lacks 'predicted to take'
}

test_a_deadlock_of_threads_has_source_lines() {
    echo '#include <pthread.h>
        #include <shmem.h>
        static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
        static void *lock(void *unused) { pthread_mutex_lock(&mutex); return unused; }
        int main(void) { pthread_t thread; shmem_init(); lock(0); pthread_create(&thread, 0, lock, 0);
            pthread_join(thread, 0); shmem_finalize(); }' >p.c
    oshcc --races p.c -o p
    expect 70 oshrun -np 1 --races --explore ./p
    says 'p.c:6: error: deadlock'
    says "p.c:4: note: PE 0's thread 1 waits here"
}

test_the_search_and_the_detector_agree_on_the_first_dest_of_a_scan() {
    local how
    for how in all 200; do
        oshrun -np 2 --races --explore=$how families-races A011D011E013 '' A011E013 '' 9>outcomes
        python3 -B "$SOURCE/tests/support/outcomes.py" outcomes >$how
    done
    diff all 200
}

test_an_intrinsic_that_is_not_seen_is_an_assumption() {
    [[ $(uname -m) == x86_64 ]] || return 0
    echo '#include <emmintrin.h>
        #include <shmem.h>
        _Alignas(16) double x[2];
        int main(void) { shmem_init(); STORE(x, _mm_set1_pd(2)); shmem_finalize(); }' >p.c
    oshcc --races -O1 -DSTORE=_mm_stream_pd p.c -o p
    expect 0 oshrun -np 2 --races --explore=all ./p
    says 'no vector intrinsic'
    oshcc --races -O1 -DSTORE=_mm_store_pd p.c -o p
    expect 0 oshrun -np 2 --races --explore=all ./p
    lacks assuming
}

test_a_struct_that_is_passed_by_value_is_an_assumption() {
    echo '#include <shmem.h>
        typedef struct { double x, y; } pair;
        pair p;
        #ifdef ARGUMENT
        __attribute__((noipa)) static void use(const pair q) { (void)q; }
        #define USE use(p)
        #elif RESULT
        __attribute__((noipa)) static pair make(void) { return (pair){1, 2}; }
        #define USE p = make()
        #else
        __attribute__((always_inline)) static inline pair same(pair q) { return q; }
        #define USE p = same(p)
        #endif
        int main(void) { shmem_init(); USE; shmem_finalize(); }' >p.c
    local way
    for way in ARGUMENT RESULT INLINED; do
        oshcc --races -O1 "-D$way" p.c -o p
        expect 0 oshrun -np 2 --races --explore=all ./p
        if [[ $way == INLINED ]]; then lacks assuming; else says 'passed or returned by value'; fi
    done
}
