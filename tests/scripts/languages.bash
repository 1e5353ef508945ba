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

slow_test_each_routine_of_the_module_takes_pointers_dummies_and_sections() {
    python3 -B "$SOURCE/tests/models/fortran_module.py" >all.f90
    oshfort -ffree-line-length-none all.f90 -o all
    expect 0 oshrun -np 1 ./all
    equal "! $(grep -c 'solo_f08\|shmem_signal_[as]' said)" "$(head -n 1 all.f90)"
}

slow_test_the_module_has_contexts_and_configurations() {
    printf '%s\n' 'use shmem' 'type(shmem_team_t) :: team, its' 'type(shmem_ctx_t) :: ctx' \
        'type(shmem_team_config_t) :: config' 'integer(8), save :: signal' 'call shmem_init()' \
        'i = shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, shmem_team_config_t(3), SHMEM_TEAM_NUM_CONTEXTS, team)' \
        'i = i + shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, config)' \
        'i = i + shmem_team_create_ctx(team, SHMEM_CTX_PRIVATE, ctx) + shmem_ctx_get_team(ctx, its)' \
        'if (i /= 0 .or. config%num_contexts /= 3 .or. its /= team) error stop 3' \
        'call shmem_signal_add(ctx, signal, 2_8, 0)' 'call shmem_ctx_destroy(ctx)' \
        'if (shmem_my_pe() == 0) signal = shmem_signal_wait_until(signal, SHMEM_CMP_EQ, 4_8)' \
        'call shmem_finalize()' end >contexts.f90
    oshfort contexts.f90 -o contexts
    expect 0 oshrun -np 2 --check=strict ./contexts
}

# Usage: in_fortran FILE STATEMENT...
in_fortran() {
    local file=$1
    shift
    printf '      %s\n' 'subroutine work' "include 'shmem.fh'" "include 'shmemx.fh'" 'integer local(4, 4)' \
        'integer, save :: a(4, 4)' 'integer(8), save :: wide(2)' 'call shmem_init()' 'me = shmem_my_pe()' "$@" \
        'call shmem_finalize()' end 'call work' end >"$file"
}

slow_test_findings_speak_fortran() {
    in_fortran p.fpp 'call shmem_integer_put(local, a, 1, 0)'
    expect 1 oshverify -np 2 p.fpp -J modules
    says 'called shmem_integer_put with dest on the stack'
    says 'give it the SAVE attribute'
    in_fortran p.f90 'call shmem_integer_put(a(1, :), local, 4, 0)'
    expect 1 oshverify -np 2 p.f90
    says 'array section with gaps'
    in_fortran p.f90 'call shmem_integer_get_nbi(local(1, :), a, 4, 0)' 'call shmem_quiet()' 'print *, local'
    expect 1 oshverify -np 2 p.f90
    says 'array section'
    in_fortran p.f90 'if (me == 0) call SHMEM_PUT(wide, [1_8, 2_8], 2, 1)' 'if (me == 1) i = shmem_int8_fadd(wide(2), 1_8, 1)'
    expect 1 oshverify -np 2 p.f90
    says 'shmem_put (a write)'
    says shmem_int8_fadd
    lacks shmem_long
    in_fortran p.f90 "if (me == 1) stop 'no input today'" 'call shmem_barrier_all()'
    expect 1 oshverify -np 2 p.f90
    says 'no input today'
    in_fortran p.f90 "stop 'no input today'"
    oshverify -np 2 p.f90 >said || true
    says 'no input today'
}

slow_test_an_intrinsic_without_a_hook_is_an_assumption() {
    in_fortran p.f90 'print *, findloc(a, me, mask=a > 0), trim(adjustl("  x"))'
    expect 0 oshverify -np 2 p.f90
    says 'not seen have no race'
    in_fortran p.f90 'print *, cshift(a, me), index("abc", char(97 + me))'
    expect 0 oshverify -np 2 p.f90
    says 'covered, and none fails'
}

slow_test_a_python_script_is_verified() {
    [[ ! ${SANITIZED:-} ]] || return 0
    printf '%s\n' 'import ctypes, sys' 'shmem = ctypes.CDLL(sys.argv[1])' 'shmem.shmem_init()' \
        'shmem.shmem_calloc.restype = ctypes.POINTER(ctypes.c_int)' 'word = shmem.shmem_calloc(1, 4)' \
        'shmem.shmem_int_p(word, 7, 1 - shmem.shmem_my_pe())' 'getattr(shmem, sys.argv[2])()' \
        'assert word[0] == 7, "it has not arrived"' 'shmem.shmem_finalize()' >script.py
    expect 0 oshverify -np 2 script.py "$BUILD/libsoloshmem.so" shmem_barrier_all
    says 'covered, assuming that the loads and stores that were not seen have no race'
    lacks oshcc
    expect 1 oshverify -np 2 --json found script.py "$BUILD/libsoloshmem.so" shmem_sync_all
    equal "$(query found 'it["findings"][0]["file"], it["findings"][0]["line"]')" 'script.py 8'
}

test_sandias_names_for_routines_of_the_standard() {
    echo '#include <shmemx.h>
        long a[4] = {1, 2}, sum; uint64_t flag;
        int main(void) { shmem_init(); shmem_free(shmem_malloc_with_hints(8, SHMEMX_MALLOC_NO_BARRIER));
            shmemx_ibput(a + 2, a, 1, 1, 1, 1, 0); shmemx_long_ibget(a + 3, a + 1, 1, 1, 1, 1, 0);
            shmemx_signal_set(&flag, 4, 0); shmem_quiet(); shmemx_ctx_signal_add(SHMEM_CTX_DEFAULT, &flag, 1, 0);
            shmem_quiet(); shmemx_long_sum_inscan(SHMEM_TEAM_WORLD, &sum, a + 3, 1);
            int is_right = a[2] == 1 && sum == 2 && flag == 5; shmem_finalize(); return !is_right; }' >sandia.c
    oshcc -Werror sandia.c -o sandia
    expect 0 oshrun -np 1 --check ./sandia
    expect 1 oshcc --portable=1.6 sandia.c
}

slow_test_only_the_result_of_a_fortran_function_is_passed_by_value() {
    cat >p.F90 <<'END'
module pairs
  type pair
    real(8) :: x, y
  end type
contains
  subroutine clear(p)
    type(pair), intent(out) :: p
    p = pair(0, 0)
  end subroutine
#ifdef RESULT
  type(pair) function origin()
    origin = pair(0, 0)
  end function
#endif
end module
program main
  use pairs
  use shmem
  type(pair), save :: p
  call shmem_init()
  call clear(p)
  call shmem_finalize()
end program
END
    oshfort --races -O1 p.F90 -o p
    expect 0 oshrun -np 2 --races --explore=all ./p
    lacks assuming
    oshfort --races -O1 -DRESULT p.F90 -o p
    expect 0 oshrun -np 2 --races --explore=all ./p
    says 'passed or returned by value'
}
