# shellcheck shell=bash
# A search's verdict, and what it does with files, input, clocks and threads.
export ASAN_OPTIONS=detect_leaks=0

test_a_search_that_is_cut_short_is_incomplete() {
    expect 75 oshrun -np 4 --explore=all --explore-time 0.5 --check-json found race_free halo
    # Without --races it must allow for loads and stores that it cannot see.
    says 'stopped by --explore-time'
    equal "$(query found 'it["verdict"], it["status"], it["search"]["kind"]')" 'incomplete 75 all'
    expect 0 oshrun -np 2 --explore-time 2 scenarios hello
}

test_a_long_run_is_followed_to_its_failure() {
    expect 42 oshrun -np 2 --explore=all scenarios fail_after_many_atomics
}

test_the_json_has_the_search_and_its_steps() {
    expect 42 oshrun -np 2 --explore --seed 5 --schedule s --check-json found hard-omp-single.wrong
    says '(seed 5)'
    equal "$(query found 'it["verdict"], it["search"]["seed"], it["search"]["schedule"]')" 'failed 5 s'
    equal "$(query found '18 in [step["line"] for step in it["search"]["steps"]]')" True
    expect 0 oshrun -np 2 --explore=7 --seed random --check-json found scenarios hello
    equal "$(query found 'it["verdict"], it["search"]["schedules"]')" 'passed 7'
    expect 2 oshrun -np 2 --seed 5 scenarios hello
}

test_warnings_of_all_runs_are_kept() {
    expect 0 oshrun -np 3 --explore=20 --races --check-json found scenarios flag_by_put
    equal "$(grep -c 'warning: race' said)" 1
    equal "$(query found 'len(it["findings"])')" 1
}

test_the_explanation_holds_the_cause() {
    expect 42 oshrun -np 2 --explore --schedule s hard-thread-progress.wrong
    says "puts 42 in 'reply'"
    grep -qE 'likely fix: call shmem_fence between \S*c:10 and \S*c:14' said
    expect 42 oshrun --replay s --steps --report page.html hard-thread-progress.wrong
    lacks '...'
    grep -q '"fix":"call shmem_fence' page.html
    expect 0 oshrun --replay s hard-thread-progress.fixed
    says 'left its schedule'
}

test_the_explanation_finds_a_put_that_a_sync_has_overtaken() {
    expect 42 oshrun -np 2 --explore --schedule s hard-sync-for-barrier.wrong
    grep -qE 'likely fix: call shmem_quiet between \S*c:9 and \S*c:13' said
}

test_every_kind_of_version_1_step_replays() {
    oshcc -g "$SOURCE/tests/schedules/varied.c" -o varied
    expect 42 oshrun --replay "$SOURCE/tests/schedules/varied.schedule" ./varied
    lacks 'left its schedule'
}

make_files() {
    mkdir -p work
    echo 7 >work/state.txt
    echo first >work/log.txt
    touch work/old.txt work/junk.txt
}

listing() { (cd work && find . -type d && find . -type f -printf '%p %T@ ' -exec cksum {} \; | sort); }

test_files_are_left_as_they_were() {
    make_files
    local before how
    before=$(listing)
    for how in '' folder child; do
        expect 0 oshrun -np 2 --wdir work --explore=6 --report page.html scenarios update_files $how
        equal "$(listing)" "$before"
    done
    expect 0 oshrun -np 2 --wdir work --explore=3 sh -c 'scenarios update_files; exit 0'
    expect 75 oshrun -np 2 --wdir work --explore-time 0.3 scenarios update_files slow
    equal "$(listing)" "$before"
}

test_the_shown_run_writes_to_a_folder_of_its_own() {
    make_files
    TMPDIR=$PWD expect 42 oshrun -np 2 --wdir work --explore scenarios update_files fail
    equal "$(cat work/state.txt work/log.txt | xargs)" '7 first'
    equal "$(cat oshrun-*/files"$PWD"/work/{state,log}.txt | xargs)" '8 first ran'
}

test_every_run_gets_the_same_input() {
    local how
    for how in '--repeat 3' '--network infiniband-fdr --scale 2,3' --explore=5; do
        # shellcheck disable=SC2086
        echo 1000 | expect 0 oshrun -np 2 $how scenarios read_a_thousand
        # shellcheck disable=SC2086
        echo 1000 | expect 0 oshrun -np 2 $how scenarios read_a_thousand /dev/stdin
    done
    echo 999 | expect 1 oshrun -np 2 --explore=5 scenarios read_a_thousand /dev/stdin
    equal "$(echo unread | { oshrun -np 2 --repeat 2 scenarios hello >said 2>&1 && cat; })" unread
}

test_a_wrapper_counts_in_every_run() {
    echo 1000 >in.txt
    expect 3 oshrun -np 2 --explore=5 sh -c 'scenarios hello; exit 3'
    expect 0 oshrun -np 2 --explore=5 sh -c 'exec scenarios read_a_thousand <in.txt'
    expect 1 oshrun -np 1 --explore=5 sh -c 'scenarios hello >out && diff out in.txt'
    echo 'PE 0 of 1' >expected
    expect 0 oshrun -np 1 --explore=all sh -c 'scenarios hello >out && diff out expected'
}

descendants_of() {
    local child
    for child in $(<"/proc/$1/task/$1/children"); do
        echo "$child"
        descendants_of "$child" 2>/dev/null || true
    done
}

has_started_its_pes() { descendants_of "$1" >family && has_lines 3 family; }
is_at_rest() { descendants_of "$1" >family && all_in_state TZ family; }

test_ctrl_z_stops_a_search() {
    set -m
    oshrun -np 2 --explore=1 scenarios compute_for_ever >said 2>&1 &
    local search=$!
    set +m
    await has_started_its_pes $search
    kill -TSTP $search
    await is_at_rest $search
    kill -CONT $search
    kill -INT $search
    await test ! -e /proc/$search/fd/0
    says 'stopped by a signal'
}

long_test_correct_programs_with_clocks_pass() {
    local name
    for name in sleep_and_read_the_clock let_timed_waits_expire loop_until_an_alarm poll_a_child \
        poll_with_signals_blocked poll_with_a_watchdog wait_in_the_kernel_undisturbed; do
        expect 0 oshrun -np 2 --explore=16 scenarios $name
        expect 0 oshrun -np 2 --network infiniband-fdr scenarios $name predicted
    done
}

long_test_giving_up_too_soon_is_found() {
    local how
    for how in 3 50 deadline; do
        expect 42 oshrun -np 2 --explore scenarios give_up_too_soon $how
        expect 42 oshrun -np 2 --explore=all scenarios give_up_too_soon $how
    done
}

test_a_loop_that_is_stuck_leaves_no_gap() {
    local how
    for how in test get sleep volatile; do
        [[ ${SANITIZED:-} ]] || expect 0 oshrun -np 2 --explore=all scenarios ping_pong $how
    done
}

explore_threads() {
    oshc++ -g -fopenmp "$@" "$SOURCE/tests/programs/standalone/threaded.cpp" -o threaded
    expect 0 oshrun -np 2 --explore=40 "$@" ./threaded
    lacks 'not everything'
    [[ ! -e stream.txt ]]
    expect 42 oshrun -np 2 --explore "$@" ./threaded wrong
    expect 42 oshrun --replay threaded.schedule ./threaded wrong
    lacks 'left its schedule'
    expect 0 oshrun -np 2 --network infiniband-fdr "$@" ./threaded
    rm stream.txt
}

long_test_threads_of_every_kind_take_turns() { explore_threads; }

slow_test_threads_take_turns_in_every_build() {
    [[ ! ${SANITIZED:-} ]] || return 0
    explore_threads --races
    OSHCC_CXX=clang++ explore_threads
    OSHCC_CXX=clang++ explore_threads --races
}

test_json_and_seed_work_in_every_mode() {
    expect 0 oshrun -np 2 --explore=3 --seed 7 --json found scenarios mixed_traffic
    equal "$(query found "it['verdict'], it['search']['seed']")" 'passed 7'
    expect 0 oshrun -np 2 --check --chaos --seed 7 --json found scenarios mixed_traffic
    says 'chaos seed 7'
    equal "$(query found "it['findings']")" '[]'
}

test_help_is_short_unless_all_is_asked_for() {
    (($(oshrun --help | grep -c '^  -') <= 14 && $(oshrun --help=all | grep -c '^  -') > 30))
}
