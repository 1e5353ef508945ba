! The loops of solver.c as Fortran has them, on arrays that no other PE touches. It prints each
! one's name, and the least nanoseconds for a pass over 1 MiB and a barrier.
program solver
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use shmem
  implicit none
  integer, parameter :: side = 5, blocks = 5242, rows = 64, columns = 2048, words = rows * columns
  real(real64), save :: cells(side, side, blocks), from(rows, columns), to(rows, columns)
  real(real64), save :: terms(words), sums(words)
  integer, save :: places(words)
  integer :: i

  call shmem_init()
  cells = 0
  from = 1
  terms = 1
  sums = 0
  places = [(1 + int(mod(i * 2654435761_int64, int(words, int64))), i = 1, words)]
  call time('fortran_blocks', mix_blocks)
  call time('fortran_strided', add_strided)
  call time('fortran_indirect', add_indirect)
  call time('fortran_rows', relax_by_rows)
  if (any(to(2:rows - 1, 2:columns - 1) /= 4) .or. any(sums /= sums(1))) error stop 'wrong result'
  call shmem_finalize()

contains

  subroutine time(name, pass)
    character(*), intent(in) :: name
    interface
      subroutine pass()
      end subroutine
    end interface
    integer(int64) :: start, finish, rate, least
    integer :: repeat

    least = huge(least)
    do repeat = 1, 20
      call system_clock(start, rate)
      call pass()
      call shmem_barrier_all()
      call system_clock(finish)
      least = min(least, finish - start)
    end do
    if (shmem_my_pe() == 0) print '(a, 1x, f0.1)', name, least * 1d9 / rate
  end subroutine

  subroutine mix_blocks()
    integer :: k, row

    do k = 1, blocks
      do row = 2, side
        cells(row, :, k) = cells(row, :, k) / 2 + cells(row - 1, :, k) * cells(1, row, k)
      end do
    end do
  end subroutine

  subroutine add_strided()
    integer :: first

    do first = 1, 3
      sums(first::3) = sums(first::3) + terms(first::3)
    end do
  end subroutine

  subroutine add_indirect()
    sums = sums + terms(places)
  end subroutine

  subroutine relax_by_rows()
    integer :: row, column

    do row = 2, rows - 1
      do column = 2, columns - 1
        to(row, column) = from(row - 1, column) + from(row + 1, column) &
                          + from(row, column - 1) + from(row, column + 1)
      end do
    end do
  end subroutine
end program
