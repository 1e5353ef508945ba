# shellcheck shell=bash
# Fortran and Python.
fortran=$SOURCE/tests/programs/fortran

slow_test_both_fortran_interfaces_work_under_every_tool() {
    local program tool
    for program in classic.f modern.f90; do
        oshfort -g -O2 "$fortran/$program" -o plain
        for tool in '' --check --repeat=3 --explore=20 --network=infiniband-hdr --stats; do
            expect 0 oshrun -np 3 $tool ./plain
            lacks error
            lacks libsoloshmem
        done
        oshfort --races "$fortran/$program" -o checked
        expect 0 oshrun -np 3 --races ./checked
        lacks 'not everything'
    done
    equal "$(ls)" "$(printf '%s\n' checked plain said)"
}

slow_test_fortran_sections_move_the_right_elements() {
    local flags
    for flags in -O0 -O2 --races; do
        oshfort -g $flags "$fortran/sections.f90" -o sections
        expect 0 oshrun -np 2 ./sections
        expect 0 oshrun -np 2 --repeat 5 ./sections
    done
    expect 0 oshrun -np 2 --races ./sections
    lacks warning
    expect 70 oshrun -np 2 ./sections reduce
    says 'sections.f90:16'
    says 'shmem_sum_reduce with a'
    says 'array section with gaps'
    expect 70 oshrun -np 2 ./sections too many
    says 'dest is a section of 5 elements'
}

slow_test_flags_that_resize_fortrans_types_are_refused() {
    local flag
    for flag in -fdefault-integer-8 -fdefault-real-8 -finteger-4-integer-8 -freal-4-real-8; do
        expect 2 oshfort $flag "$fortran/classic.f"
        says "$flag changes the size"
    done
}

slow_test_a_finding_names_the_fortran_line_and_variable() {
    expect 1 oshverify "$fortran/racy.f90"
    says 'racy.f90:9'
    says 'racy.f90:10'
    says "'cells(2,1)'"
    expect 0 oshverify -np 2 --time 5 "$fortran/modern.f90"
    lacks 'never ran'
}

slow_test_fortran_prints_in_order_and_keeps_its_status() {
    oshfort "$fortran/printing.f90" -o printing
    expect 3 oshrun -np 4 ./printing
    equal "$(grep '^[0-9]' said)" "$(seq 0 199)"
    expect 5 oshrun -np 4 ./printing end
    equal "$(grep '^[0-9]' said)" "$(seq 0 199)"
}

slow_test_block_data_may_include_the_header() {
    printf '      %s\n' 'block data' "include 'shmem.fh'" 'integer psync(SHMEM_SYNC_SIZE)' 'common /c/ psync' \
        'data psync /SHMEM_SYNC_SIZE*SHMEM_SYNC_VALUE/' end "include 'shmem.fh'" 'call start_pes(0)' \
        'if (shmem_n_pes() .ne. 2) stop 1' end >old.f
    oshfort old.f -o old
    expect 0 oshrun -np 2 ./old
}

test_tools_name_the_lines_of_a_python_script() {
    [[ ! ${SANITIZED:-} ]] || return 0
    cp "$SOURCE/tests/programs/standalone/script.py" .
    expect 70 oshrun -np 2 --races /usr/bin/python3 script.py "$BUILD/libsoloshmem.so"
    says 'script.py:11'
    says 'script.py:15'
    lacks 'oshcc --races'
    expect 0 oshrun -np 2 --stats /usr/bin/python3 script.py "$BUILD/libsoloshmem.so"
    says 'script.py:11 shmem_long_p'
}

test_other_libraries_names_are_there_unless_portable() {
    local call
    for call in 'shmemx_wtime() < 0' 'shmem_swap(&word, 5, 0) + shmem_long_g(&word, 0) != 11' \
        'shmem_long_atomic_fetch_and(&word, 3, 0) + shmem_long_g(&word, 0) != 8'; do
        printf '%s\n' '#include <shmemx.h>' 'long word = 6;' \
            "int main(void) { shmem_init(); int is_wrong = $call; shmem_finalize(); return is_wrong; }" >names.c
        oshcc -std=c99 -Werror names.c -o names
        expect 0 oshrun -np 1 ./names
        expect 1 oshcc -std=c99 --portable=1.5 names.c
    done
}

slow_test_the_race_detector_sees_fortrans_array_intrinsics() {
    local statement
    for statement in 'b = a' 'b = cshift(a, 1)' 'b = reshape(a, [8, 8])' 'b = matmul(a, b)' \
        'call random_number(a)' 'print *, a(3, :)' 'b(:, 1) = maxloc(a, 2)'; do
        printf '%s\n' 'use shmem' 'real(8), save :: a(8, 8), b(8, 8)' 'call shmem_init()' \
            'if (shmem_my_pe() == 0) call shmem_p(a(3, 2), 1d0, 1)' \
            '#ifdef FIXED' 'call shmem_barrier_all()' '#endif' \
            "if (shmem_my_pe() == 1) $statement" 'print *, b' 'call shmem_finalize()' end >array.F90
        oshfort --races array.F90 -o wrong
        expect 70 oshrun -np 2 --races ./wrong
        says 'array.F90:8'
        oshfort --races -DFIXED array.F90 -o fixed
        expect 0 oshrun -np 2 --races ./fixed
    done
}
