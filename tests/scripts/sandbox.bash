# shellcheck shell=bash
# A search leaves the user's files as they were, and shows the program an ordinary file system.
export TMPDIR=$PWD/tmp ASAN_OPTIONS=detect_leaks=0 FILE_CALLS_HOME=$PWD/top/home
mkdir -p "$TMPDIR"

furnish() {
    rm -rf top beside
    mkdir -p top/home/{a/b,empty}
    local name
    for name in data twin a/file a/b/deep ../beside; do echo "my own $name" >top/home/$name; done
    ln top/home/twin top/home/other-twin
    ln -s data top/home/shortcut
    ln -s nothing top/home/dangling
    ln -s a top/home/to-a
    ln -s ../beside top/home/outward
    ln -s "$PWD/top/home/a/file" top/home/rooted
}

# Any change to a file or a folder shows in its time of last change.
listing() { find top -printf '%p %y %m %n %s %T@ %C@ %l\n' | sort; }

# Usage: unharmed STATUS COMMAND...
unharmed() {
    local before status=$1
    shift
    before=$(listing)
    expect "$status" env -C top/home "$@"
    equal "$(listing)" "$before"
}

# Usage: compare_with_real_runs REACH SEED...
compare_with_real_runs() {
    local reach=$1 seed hash
    for seed in "${@:2}"; do
        furnish
        hash=$(oshrun -np 1 --wdir top/home file_calls "$seed" "$reach" | tee real | tail -n 1)
        furnish
        unharmed 0 oshrun -np 2 --explore=2 --schedule ../../s file_calls "$seed" "$reach" "$hash"
    done
    equal "$(ls "$TMPDIR")" ''
}

test_random_calls_by_relative_paths() { compare_with_real_runs relative {1..12}; }
test_random_calls_by_absolute_paths() { compare_with_real_runs absolute {21..32}; }

long_test_random_calls_under_oshverify() {
    oshcc -D_GNU_SOURCE --races "$SOURCE/tests/programs/standalone/file_calls.c" -o calls
    furnish
    unharmed 0 oshverify -np 2 --time 20 "$PWD/calls" 7 absolute
}

# Usage: search_with STATUS SCRIPT. PE 0 runs the script in each of several runs.
search_with() {
    unharmed "$1" oshrun -np 1 --explore=3 --schedule ../../s sh -ec "scenarios hello; $2"
}

test_other_programs_change_only_the_copy() {
    furnish
    search_with 0 'mv a a.old; mkdir a; cd a.old/b; grep -q own deep; cd ../..; rm -r a.old'
    search_with 0 'chmod 0 data; touch -d 2001-01-01 twin; sed -i s/own/new/ ../beside'
    # shellcheck disable=SC2016
    search_with 0 'mkdir "$FILE_CALLS_HOME/made"; cp -a a "$FILE_CALLS_HOME/made"; test -s made/a/file'
    search_with 0 'tar cf all.tar a; rm -r a; tar xf all.tar; grep -q own a/b/deep'
    # shellcheck disable=SC2016
    search_with 0 'name=$(mktemp -p /tmp); echo 1 >$name; test -s $name; echo x >/dev/stdout'
    search_with 0 'cp /bin/true mine; ./mine; mkfifo pipe; echo 1 >pipe & read one <pipe'
    search_with 0 'echo more >>/dev/fd/3' 3<top/home/data
}

test_what_cannot_go_to_a_copy_is_named() {
    furnish
    search_with 75 "mkdir $PWD/top/made; cd $PWD/top/made"
    says "$PWD/top/made"
    search_with 75 'echo 1 >/dev/no-such-device || true'
    says /dev/no-such-device
}

test_an_edit_during_a_search_stays() {
    furnish
    oshrun -np 1 --wdir top/home --explore-time 30 sh -c 'scenarios hello; echo run >>data' >said 2>&1 &
    local search=$!
    await compgen -G "$TMPDIR/oshrun-*"
    echo edited >top/home/data
    kill $search
    wait $search || true
    equal "$(cat top/home/data) $(ls "$TMPDIR")" 'edited '
}

test_the_files_of_a_failing_run_are_kept() {
    furnish
    search_with 3 'ls -l >/dev/null; cat twin >a/result; echo more >>data; exit 3'
    cd "$(sed -n 's/^oshrun: the files that this run wrote are in //p' said)" || return
    equal "$(find . -type f | sort | xargs)" './a/result ./data'
    equal "$(cat a/result)" 'my own twin'
}

long_test_only_what_a_run_uses_is_copied() {
    furnish
    (cd top/home/empty && seq 21000 | xargs touch)
    truncate -s 3G top/home/huge
    search_with 0 'ls empty >/dev/null'
    search_with 0 'echo 1 >empty/result; head -c 9 huge empty/7 >/dev/null; rm huge'
    search_with 75 'echo 1 >result; ls empty'
    says 'over 20000 files or 1 GiB'
    search_with 75 'echo 1 >>huge'
    says "$PWD/top/home/huge"
}

test_compilers_write_nothing() {
    furnish
    cp "$SOURCE/docs/examples/hello.c" top/home
    unharmed 0 oshverify -np 1 hello.c -MD -Wp,-MMD,data -Wl,-Map=twin -fopt-info-all=new \
        -Xlinker "--dependency-file=$PWD/top/beside" -fstack-usage
}
