! The module: generic names on any rank, teams and the heap.
program modern
  use, intrinsic :: iso_c_binding
  use shmem
  implicit none
  integer, save :: counter = 0, total, term
  integer(8), save :: arrived = 0
  real(8), save :: grid(3, 2), inbox(3, 2)
  complex(8), save :: z
  real, pointer :: cells(:)
  type(c_ptr) :: block
  type(shmem_team_t) :: evens
  integer :: me, npes, right, left

  call shmem_init()
  me = shmem_my_pe()
  npes = shmem_n_pes()
  right = mod(me + 1, npes)
  left = mod(me + npes - 1, npes)
  grid = me
  call shmem_put_signal(inbox, grid, 6, arrived, 1_8, SHMEM_SIGNAL_SET, right)
  if (shmem_signal_wait_until(arrived, SHMEM_CMP_EQ, 1_8) /= 1) stop 1
  if (any(inbox /= left)) stop 2
  if (shmem_atomic_fetch_add(counter, 2, 0) >= 2 * npes) stop 3
  call shmem_put(z, cmplx(me, 1, 8), 1, right)

  block = shmem_calloc(4, c_sizeof(1.0))
  call c_f_pointer(block, cells, [4])
  call shmem_p(cells(3), 1.5, right)
  call shmem_barrier_all()
  if (cells(3) /= 1.5 .or. z /= cmplx(left, 1, 8)) stop 4
  if (shmem_g(counter, 0) /= 2 * npes .or. .not. shmem_test(arrived, SHMEM_CMP_EQ, 1_8)) stop 5

  if (shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2, evens) /= 0) stop 6
  if ((evens /= SHMEM_TEAM_INVALID) .neqv. mod(me, 2) == 0) stop 7
  if (evens /= SHMEM_TEAM_INVALID) then
    term = 1
    call shmem_sum_reduce(evens, total, term, 1)
    if (total /= shmem_team_n_pes(evens)) stop 8
    call shmem_team_destroy(evens)
  end if
  call shmem_free(block)
  call shmem_finalize()
end program
