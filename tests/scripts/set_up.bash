# shellcheck shell=bash
# Searches of programs with a long set-up.
export ASAN_OPTIONS=detect_leaks=0

# On one CPU, so that the counts do not depend on how many there are.
explore() { taskset -c "$(first_cpu)" oshrun -np 2 "$@" 9>set-ups; }

test_a_late_bug_is_shown_without_its_set_up() {
    expect 42 explore --explore --schedule s set_up puts late
    says 'the set-up ran in one fixed order'
    says 'one atomic operation'
    grep -qx 'set-up 2' s
    (($(wc -l <s) < 40))
    expect 42 oshrun --replay s set_up puts late
    lacks 'left its schedule'
    expect 0 oshrun --replay s set_up puts
}

test_a_stored_set_up_runs_in_the_same_order() {
    expect 42 oshrun --replay "$SOURCE/tests/schedules/set-up.schedule" set_up tickets late
    says 'PE 0 has ticket 202400'
    lacks 'left its schedule'
}

slow_test_most_runs_start_after_the_set_up() {
    expect 0 explore --explore=216 set_up puts
    says '200 of the schedules varied only what follows'
    says 'no failure in 216 schedules'
    (($(wc -l <set-ups) < 60))
}

slow_test_a_complete_search_finds_a_late_bug() {
    expect 42 explore --explore=all set_up gets late
    says 'one atomic operation'
}

slow_test_a_bug_in_the_set_up_is_still_found_and_explained() {
    expect 42 explore --explore set_up puts sync
    says 'call shmem_quiet'
    expect 42 explore --explore set_up gets early
    says "fetches 0 from 'owner'"
}

slow_test_a_set_up_that_synchronises_gets_every_run() {
    expect 0 explore --explore=18 set_up computing thread
    equal "$(cat said)" 'oshrun: no failure in 18 schedules (seed 0)'
    (($(wc -l <set-ups) >= 18))
}

slow_test_no_run_sees_what_another_has_done() {
    echo abc >input
    for state in input pipe mapping pid mutex; do
        expect 0 explore --explore=20 set_up puts $state
        says '4 of the schedules'
    done
}

slow_test_a_long_run_under_the_race_detector_is_covered() {
    oshcc --races -O1 "$SOURCE/tests/hard/late-1m.c" -DFIXED -o fixed
    expect 0 oshrun -np 2 --races --explore=all ./fixed
    says 'every schedule was covered'
}
