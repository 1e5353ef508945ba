# shellcheck shell=bash
# The portable extensions give the library's own bits, on other libraries too.
portable=$BUILD/portable
sources=(-std=c11 -Wall -Wextra -Werror "-I$portable" "$SOURCE/tests/programs/standalone/travelling.c"
    "$portable/shmemx_portable.c" -lm)

# Whether the program has the routine itself (T), or takes it from the library (U).
has_exact_sum() { [[ $(nm "$1") == *" $2 shmemx_double_sum_exact"* ]]; }

compare_with_open_mpi() {
    local compiler=$1 pes
    shift
    oshcc "${sources[@]}" -o ours
    OSHMEM_CC=$compiler /usr/bin/oshcc "$@" "${sources[@]}" -o theirs
    has_exact_sum ours U
    has_exact_sum theirs T
    for pes in 1 2 3 7; do
        oshrun -np $pes ./ours | sort >expected
        # shellcheck disable=SC2016
        open_mpi_run $pes sh -c 'exec ./theirs >out$0.$OMPI_COMM_WORLD_RANK' $pes
        sort out$pes.* | expect 0 diff expected -
    done
    equal "$(wc -l <expected)" 2478
}

keep_to_the_standard() {
    local version=$1
    shift
    oshcc "--portable=$version" "$@" --races "${sources[@]}" -o portable
    oshcc "$@" "${sources[@]}" -o ours
    has_exact_sum portable T
    oshrun -np 4 ./ours | sort >expected
    oshrun -np 4 --races --check=strict ./portable 2>said | sort | diff expected -
    equal "$(<said)" ''
    oshrun -np 4 --chaos=1 ./portable 2>said | sort | diff expected -
    equal "$(sed '/chaos seed/d' said)" ''
}

serve_cxx() {
    cat >use.cpp <<'END'
#include <shmemx.h>
int main()
{
    double x = 1, sum;
    shmem_init();
    shmemx_sum_exact(SHMEM_TEAM_WORLD, &sum, &x, 1);
    shmem_finalize();
    return sum != 2;
}
END
    expect 0 /usr/bin/oshcc -c "$portable/shmemx_portable.c"
    expect 0 /usr/bin/oshc++ "-I$portable" use.cpp shmemx_portable.o
    expect 0 open_mpi_run 2 ./a.out
    expect 1 /usr/bin/oshcc -ffast-math -c "$portable/shmemx_portable.c"
    says 'without -ffast-math'
}
