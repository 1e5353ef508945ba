# shellcheck shell=bash
# The files that people give to oshrun are read as they meant them, and never overwritten.

test_no_output_replaces_an_input() {
    cp "$SOURCE/docs/examples/hello.c" mine.c
    cp "$SOURCE/tests/schedules/version-1.schedule" b.s
    echo 'latency = 1 us' >c.net
    echo 1000 >data
    cksum ./* >before
    expect 2 oshrun -np 1 --report mine.c scenarios hello
    says 'a source file'
    expect 2 oshrun --replay b.s --trace b.s scenarios hello
    expect 2 oshrun -np 1 --network c.net --trace ./c.net scenarios hello
    says 'which --network reads'
    expect 2 oshrun -np 1 --check-json data scenarios hello --input=data
    says 'an argument of the program'
    # shellcheck disable=SC2094
    expect 2 oshrun -np 1 --trace data scenarios hello <data
    says 'the standard input'
    equal "$(cksum ./b.s ./c.net ./data ./mine.c)" "$(<before)"
    expect 0 oshrun -np 1 --trace trace.json scenarios hello
    expect 0 oshrun -np 1 --trace trace.json scenarios hello
}

test_a_network_file_loses_no_cost() {
    : >empty.net
    expect 2 oshrun -np 2 --network empty.net scenarios hello
    says 'empty.net:1: '
    echo 'latency = 1 us; bandwidth = 1 MB/s ; measured twice' >both.net
    expect 0 oshrun -np 2 --network both.net scenarios large_put
    says 'taken as zero: overhead, atomic_rate, message_rate'
    grep -qE 'predicted time on both.net: [0-9.]+ s' said
    echo 'latency = 1 us; bandwith = 1 MB/s' >typo.net
    expect 2 oshrun -np 2 --network typo.net scenarios hello
}

test_a_host_file_is_read_or_refused() {
    local line
    for line in 'max_slots=8 slots=3' 'slots="3"' "slots = '3' max-slots=9" 'max_slots=3'; do
        echo "localhost $line" >hosts
        expect 0 oshrun --hostfile hosts scenarios hello
        says 'PE 2 of 3'
    done
    for line in slots=three slots=-1 slots=0 slots= 3 slost=3; do
        printf '# ours\nlocalhost %s\n' $line >hosts
        expect 2 oshrun --hostfile hosts scenarios hello
        says 'hosts:2: '
    done
    expect 2 oshrun --hostfile /dev/zero scenarios hello
}
