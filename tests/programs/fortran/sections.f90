! Pointer arrays, assumed-shape dummies and sections, each compared with Fortran's own assignment.
! Given an argument, it passes a section where none can go.
program sections
  use shmem
  use iso_c_binding
  implicit none
  integer, pointer :: heap(:, :), row(:)
  integer(8), save :: signal
  integer :: mine(4, 5), theirs(4, 5), wanted(4, 5), got(4, 5), me, other, i, way
  call shmem_init()
  me = shmem_my_pe()
  other = 1 - me
  call c_f_pointer(shmem_malloc(80_8), heap, [4, 5])
  mine = reshape([(100*me + i, i=1, 20)], [4, 5])
  theirs = mine + 100*(other - me)
  if (command_argument_count() == 1) call shmem_sum_reduce(SHMEM_TEAM_WORLD, heap(1, :), heap(2, :), 5)
  if (command_argument_count() == 2) call shmem_put(heap(1, :), mine, 6, other)

  do way = 1, 4
    heap = 0
    call shmem_barrier_all()
    row => heap(4, :)
    call send(row, mine(1, 5:1:-1))
    call send(heap(1:3, 1), mine(2, 1:5:2))
    call send_block(heap(1:2, 2:4), mine(2:4, 1:2))
    call shmem_barrier_all()
    wanted = 0
    wanted(4, :) = theirs(1, 5:1:-1)
    wanted(1:3, 1) = theirs(2, 1:5:2)
    wanted(1:2, 2:4) = reshape(theirs(2:4, 1:2), [2, 3])
    if (any(heap /= wanted)) error stop 1
  end do
  if (shmem_signal_fetch(signal) /= 4) error stop 2

  heap = mine
  call shmem_barrier_all()
  got = 0
  call fetch(got(2, :), heap(3, :))
  call fetch(got(:, 1), heap(:, 5))
  call shmem_get(got(3:4, 2:3), heap(4:1:-3, 1:5:4), 4, other)
  call shmem_get(got(1, 1:0), heap(1, 1:0), 0, other)
  wanted = 0
  wanted(2, :) = theirs(3, :)
  wanted(:, 1) = theirs(:, 5)
  wanted(3:4, 2:3) = theirs(4:1:-3, 1:5:4)
  if (any(got /= wanted)) error stop 3

  call shmem_barrier_all()
  call add_up(heap(:, 1), heap(:, 2))
  if (any(heap(:, 1) /= mine(:, 2) + theirs(:, 2))) error stop 4
  call shmem_free(c_loc(heap))
  call shmem_finalize()
contains
  subroutine send(dest, source)
    integer :: dest(:), source(:)
    select case (way)
    case (1); call shmem_put(dest, source, size(dest), other)
    case (2); call shmem_put_nbi(dest, source, size(dest), other)
    case (3); call shmem_put_signal(dest, source, size(dest), signal, 1_8, SHMEM_SIGNAL_ADD, other)
    case (4); call shmem_put_signal_nbi(dest, source, size(dest), signal, 1_8, SHMEM_SIGNAL_ADD, other)
    end select
  end subroutine

  subroutine send_block(dest, source)
    integer :: dest(:, :), source(:, :)
    call shmem_put_nbi(dest, source, size(dest), other)
  end subroutine

  subroutine fetch(dest, source)
    integer :: dest(:), source(:)
    call shmem_get_nbi(dest, source, size(dest), other)
    call shmem_quiet()
  end subroutine

  subroutine add_up(dest, source)
    integer :: dest(:), source(:)
    call shmem_sum_reduce(SHMEM_TEAM_WORLD, dest, source, size(dest))
  end subroutine
end program
