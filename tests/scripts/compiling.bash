# shellcheck shell=bash
# oshcc, and the names that the library exports.

slow_test_headers_and_response_files_work_with_any_compiler() {
    cp "$SOURCE/docs/examples/hello.c" .
    echo '#include <shmem.h>' >all.h
    echo "@inner -o 'my file.o'" >outer
    echo '-c hello.c' >inner
    export OSHCC_CC
    for OSHCC_CC in gcc ${SOLOSHMEM_TEST_ALL:+clang} oshcc 'env oshcc'; do
        rm -f ./*.o
        expect 0 oshcc -Werror all.h -o all.h.gch
        expect 0 oshcc -Werror -x c-header all.h -o pch
        expect 0 oshcc -g -Werror @outer
        equal "$(ls ./*.o)" './my file.o'
    done
}

# A redeclaration that differs from the header's does not compile.
test_released_routines_keep_their_names_and_signatures() {
    local library=$BUILD/libsoloshmem.so
    printf '#include <%s.h>\n' shmemx pshmem >all.c
    sed -E 'p; /shmemx_/d; s/(\w+)\(/p\1(/' "$SOURCE/tests/install/routines.txt" >>all.c
    expect 0 oshcc -std=c99 -Werror -c all.c
    { grep -oP '\w+(?=\()' all.c && printf '%s\n' shmemx_race_port soloshmem_note_test_result; } | sort >listed
    # Fortran's names end in an underscore.
    nm -Dj --defined-only "$library" | sed -n '/asan/!s/@.*//p' | grep -v -e '^SOLO' -e '_$' | sort >exported
    expect 0 diff listed exported
    expect 0 readelf -d "$library"
    says 'soname: [libsoloshmem.so.1]'
}

test_every_routine_of_the_standard_is_there() {
    local name result parameters count=0
    echo '#include <shmem.h>' >all.c
    while IFS=$'\t' read -r name result parameters _; do
        echo "$result $name($parameters); void (*use_$name)(void) = (void (*)(void))$name;"
        count=$((count + 1))
    done < <(tail -n +2 "$SOURCE/tests/install/openshmem-1.6-routines.tsv") >>all.c
    echo 'int main(void) { return 0; }' >>all.c
    expect 0 oshcc -std=c99 -Werror all.c
    equal $count 1788
}
