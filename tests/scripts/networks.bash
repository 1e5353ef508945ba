# shellcheck shell=bash
# What --network and --scale predict, and how they say it. The times are virtual.
standalone=$SOURCE/tests/programs/standalone

# Usage: predict OPTION... PROGRAM [ARGUMENT]...    Prints the nanoseconds.
predict() {
    oshrun --json figures.json "$@" >said 2>&1
    query figures.json "it['prediction']['ns']"
}

holds() { python3 -c "import sys; sys.exit(not ($1))" || complain "it is not so that $1"; }

# Slow enough that the program's own computing cannot matter.
network() { printf '%s\n' 'latency = 1 ms' "$@" >n; }

slow_test_small_messages_cost_something_on_every_preset() {
    local name singly blocks
    for name in infiniband-fdr infiniband-hdr slingshot-11 ethernet-10g; do
        oshrun -np 2 --json figures.json --network $name traffic puts 100000 8 2>said
        singly=$(query figures.json "it['prediction']['ns'] - it['prediction']['computing_ns']")
        oshrun -np 2 --json figures.json --network $name traffic puts 100 8000 2>said
        blocks=$(query figures.json "it['prediction']['communicating_ns']")
        holds "$singly >= 100000 * 40 and $singly >= 10 * $blocks"
        lacks 'leaves some costs out'
    done
}

slow_test_fences_atomics_and_the_switch_have_their_costs() {
    network 'fence = quiet'
    holds "100e6 <= $(predict -np 2 --network n traffic fenced 50 8) < 120e6"
    network 'fence = 3 ms'
    holds "150e6 <= $(predict -np 2 --network n traffic fenced 50 8) < 170e6"
    network 'atomic_rate = 1 k/s'
    holds "$(predict -np 8 --network n traffic one_word 20 8) > 3 * $(predict -np 8 --network n traffic own_word 20 8)"
    network 'bandwidth = 100 MB/s'
    holds "$(predict -np 8 --network n traffic puts 1 4000000) < 80e6"
    network 'bandwidth = 100 MB/s' 'switch_bandwidth = 100 MB/s'
    holds "$(predict -np 8 --network n traffic puts 1 4000000) >= 320e6"
    holds "$(predict -np 8 --network n traffic broadcast 1 4000000) >= 280e6"
}

test_copies_within_a_host_take_time() {
    network 'local_bandwidth = 10 MB/s'
    holds "400e6 <= $(predict -np 2 --nodes 1 --network n traffic puts 4 1000000) < 450e6"
    holds "400e6 <= $(predict -np 1 --network n traffic puts 4 1000000) < 450e6"
}

long_test_threads_overlap_unless_they_lack_cores() {
    network
    holds "40e6 <= $(predict -np 2 --network n traffic threads_get 20 8) < 60e6"
    holds "$(predict -np 1 --network n --cores 1 traffic threads_compute 20 8) >= 80e6"
    holds "$(predict -np 1 --network n traffic threads_compute 20 8) < 60e6"
}

slow_test_a_loop_of_loads_waits_as_long_as_a_call_does() {
    local how
    oshcc -O2 "$standalone/hand_offs.c" -o hand_offs
    network
    for how in tight scan; do
        holds "100e6 <= $(predict -np 2 --network n ./hand_offs $how 50 0 0) < 125e6"
        says 'loops of plain loads'
    done
}

test_pcontrol_marks_the_region() {
    local how
    network
    for how in paused started; do
        holds "20e6 <= $(predict -np 2 --stats --network n traffic $how 10 8) < 30e6"
        says 'the region that shmem_pcontrol marks'
        equal "$(query figures.json "[(r['routine'], r['calls']) for r in it['statistics']['routines']]")" \
            "[('shmem_long_g', 20)]"
    done
}

test_scale_takes_pes_per_host_and_passes_the_count_on() {
    network
    expect 0 oshrun --network n --scale 2,4,8 -ppn 4 --json figures.json traffic paused '{pes}0' 8
    equal "$(query figures.json "[(r['pes'], r['hosts'], round(r['ns'] / 40e6)) for r in it['scale']]")" \
        '[(2, 1, 0), (4, 1, 0), (8, 2, 4)]'
}

test_time_on_the_wire_goes_to_the_line_that_sent() {
    local whole stake half
    network 'bandwidth = 1 MB/s'
    whole=$(predict -np 2 --stats --network n traffic puts 512 8192)
    equal "$(query figures.json "it['statistics']['lines'][0]['routine']")" shmem_putmem_nbi
    says 'Send less'
    lacks 'Synchronise less'
    stake=$(query figures.json "it['statistics']['advice'][0]['stake_ns']")
    half=$(predict -np 2 --network n traffic puts 256 8192)
    holds "0.45 * $stake < $whole - $half < 0.55 * $stake"
}

long_test_advice_to_batch_saves_what_it_says() {
    local whole stake
    network 'overhead = 1 ms'
    whole=$(predict -np 2 --stats --network n traffic puts 2000 8)
    stake=$(query figures.json "it['statistics']['advice'][0]['stake_ns']")
    says 'tiny transfers'
    holds "0.9 * $stake < $whole - $(predict -np 2 --network n traffic puts 1 16000) < 1.1 * $stake"
}

test_the_cycle_counter_gets_a_note() {
    [[ $(uname -m) == x86_64 ]] || return 0
    printf '%s\n' '#include <shmem.h>' '#include <x86intrin.h>' \
        'int main(void) { shmem_init(); shmem_finalize(); return !__rdtsc(); }' >cycles.c
    oshcc cycles.c -o cycles
    expect 0 oshrun -np 2 --network ethernet-10g ./cycles
    says 'cycle counter'
    expect 0 oshrun -np 2 --network ethernet-10g traffic puts 1 8
    lacks 'cycle counter'
}

test_files_of_the_last_release_keep_their_meaning() {
    holds "abs($(predict -np 2 --network "$SOURCE/tests/networks/version-1.network" traffic paused 100 8) / 300e6 - 1) < 0.05"
}

test_a_receiver_pays_for_each_message() {
    local one_way
    network 'overhead = 1 ms'
    one_way=$(predict -np 2 --network n traffic puts 200 8)
    network 'overhead = 1 ms' 'receive_overhead = 1 ms'
    holds "1.8 < $(predict -np 2 --network n traffic puts 200 8) / $one_way < 2.1"
}

slow_test_waiting_has_one_meaning() {
    oshcc -O2 "$standalone/hand_offs.c" -o hand_offs
    network
    for program in 'traffic broadcast 20 8' './hand_offs tight 50 0 0'; do
        # shellcheck disable=SC2086
        predict -np 2 --stats --network n $program >/dev/null
        holds "abs($(query figures.json "sum(it['statistics']['waited_ns']) / 2 - it['prediction']['waiting_ns']")) < 10"
    done
}

test_an_instrumented_program_gets_a_note() {
    oshcc --races "$SOURCE/docs/examples/hello.c" -o hello
    expect 0 oshrun -np 2 --network ethernet-10g ./hello
    says 'computing times are far too long'
}

test_a_page_of_scaling_says_where_it_ends_and_why() {
    oshcc -g -O2 "$SOURCE/docs/examples/stencil.c" -o stencil
    expect 0 oshrun --network ethernet-10g --scale 2,4,8 -ppn 1 --report page.html ./stencil '<b>'
    grep -q 'stop paying after 2, because of the time spent communicating.* at .*stencil.c:' page.html
    grep -q '&#60;b&#62;' page.html
    grep -q '1 of 2, 1 of 4, 1 of 8' page.html
    expect 70 oshrun --network ethernet-10g --scale 2,4 --report page.html scenarios deadlock
    grep -q 'The run with 2 PEs failed with status 70' page.html
    grep -q '\.c:[0-9]*: error: deadlock' page.html
}
